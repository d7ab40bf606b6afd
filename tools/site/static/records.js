// The site's part of the grown-ups' corner: the report, exports, imports and replays.

import { byId, html } from "./dom.js";
import { language, word } from "./words.js";

const MOST_BYTES = 100_000_000; // as in storage/transfer.py, but before the file is read

export function offerRecords(engine) {
  byId("export").onclick = async () => save(await engine.call("export"), `beanboard-${today()}.zip`);
  byId("save-replay").onclick = async () => save(await engine.call("replay"), "beanboard-replay.json");

  onFile("import", "import-news", async (file) => {
    const { children, copy, refused } = await engine.call("bringIn", file);
    if (refused) return word(`refused-${refused}`, file.name);
    return `${word("imported", children.length)} ${copy && word("replaced", copy)}`;
  });

  onFile("open-replay", "replay-news", async (file) => {
    if (!(await engine.call("playBack", file))) return word("no-replay", file.name);
    byId("corner").close();
    return "";
  });
}

// Ahead of the click, since a browser refuses to open a tab some time after one.
export async function linkReport(engine) {
  const links = [byId("report"), byId("table")];
  for (const link of links) link.removeAttribute("href");
  const files = await engine.call("report", language);
  for (const [at, type] of ["text/html;charset=utf-8", "text/csv"].entries()) {
    links[at].href = URL.createObjectURL(new Blob([files[at]], { type }));
  }
}

function onFile(input, news, take) {
  byId(input).onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    byId(news).textContent = "";
    byId(news).textContent = file.size > MOST_BYTES ? word("refused-large", file.name) : await take(file);
    target.value = ""; // so that the same file can be chosen again
  };
}

function save(content, download) {
  html("a", { href: URL.createObjectURL(new Blob([content])), download }).click();
}

const today = () => new Date().toLocaleDateString("sv"); // Sweden writes dates in ISO's order
