// Starts Pyodide from the files that the page has downloaded, and unpacks Beanboard into it.

import { readIndex } from "./pack.js";

const IMPORTS = "import sqlite3, beanboard.platforms.browser as it; it.load_board(); it.installed_games(); None";
const NEW_DICE = "import random; random.seed()"; // or every visit would roll the same

const unzipped = (blob, type = "") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });

const script = async (blob) => import(URL.createObjectURL(await unzipped(blob, "text/javascript").blob()));

// Most of a start is Python's imports, so a first visit gives a `snapshot` of its memory for the next.
// Pyodide calls snapshots experimental: `package.json` pins it, and the site's tests use them.
export async function startPython([loader, runtime, wasm, library, app], snapshot) {
  // Pyodide asks for these two by name, and for nothing else.
  const files = { "pyodide.asm.wasm": unzipped(wasm, "application/wasm"), "python_stdlib.zip": unzipped(library) };
  self.fetch = async (url) => files[String(url).split("/").at(-1)];
  const [{ loadPyodide }, module, pack] = await Promise.all([script(loader), script(runtime), unzipped(app).blob()]);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: JSON.parse(await part(pack, "lock.json")),
    createPyodideModule: module.default,
    ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  const bytes = new Uint8Array(await pack.arrayBuffer());
  for (const [name, [from, to]] of await readIndex(pack)) {
    const path = `/home/pyodide/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(from, to), { canOwn: true });
  }
  pyodide.runPython(snapshot ? NEW_DICE : IMPORTS);
  return { pyodide, snapshot: snapshot ? null : new Blob([pyodide.makeMemorySnapshot()]) };
}

async function part(pack, name) {
  return pack.slice(...(await readIndex(pack)).get(name)).text();
}
