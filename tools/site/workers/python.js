// Starts Pyodide from the files that the page has downloaded, and unpacks Beanboard into it.

import { readIndex } from "./pack.js";

const unzipped = (blob, type = "") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });

const script = async (blob) => import(URL.createObjectURL(await unzipped(blob, "text/javascript").blob()));

export async function startPython([loader, runtime, wasm, library, app]) {
  // Pyodide asks for these two by name, and for nothing else.
  const files = { "pyodide.asm.wasm": unzipped(wasm, "application/wasm"), "python_stdlib.zip": unzipped(library) };
  self.fetch = async (url) => files[String(url).split("/").at(-1)];
  const [{ loadPyodide }, module, pack] = await Promise.all([script(loader), script(runtime), unzipped(app).blob()]);
  const indexURL = new URL(".", import.meta.url).href;
  const lockFileContents = JSON.parse(await part(pack, "lock.json"));
  const pyodide = await loadPyodide({ indexURL, lockFileContents, createPyodideModule: module.default });
  const bytes = new Uint8Array(await pack.arrayBuffer());
  for (const [name, [from, to]] of await readIndex(pack)) {
    const path = `/home/pyodide/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(from, to));
  }
  return pyodide;
}

async function part(pack, name) {
  return pack.slice(...(await readIndex(pack)).get(name)).text();
}
