// Many files in one, as `packs.py` makes it: the index's length, the index, and their bytes.

export async function readIndex(pack) {
  const start = 4 + new DataView(await pack.slice(0, 4).arrayBuffer()).getUint32(0, true);
  const index = JSON.parse(await pack.slice(4, start).text());
  return new Map(Object.entries(index).map(([name, [from, to]]) => [name, [start + from, start + to]]));
}
