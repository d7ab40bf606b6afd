// The saves' folder in Python's memory, and what has changed in it since it was last stored.

export const FOLDER = "/saves";

export class Folder {
  #system;
  #stored = new Map(); // name → stamp

  constructor(system) {
    this.#system = system;
    system.mkdir(FOLDER);
  }

  fill(files) {
    for (const name of this.#stamps().keys()) this.#system.unlink(`${FOLDER}/${name}`);
    for (const [name, content] of files) this.#system.writeFile(`${FOLDER}/${name}`, content);
    this.#stored = this.#stamps();
  }

  // `files` has each changed one's content, or null. Call `done` once they are stored.
  changes() {
    const stamps = this.#stamps();
    const names = [...new Set([...stamps.keys(), ...this.#stored.keys()])];
    const changed = names.filter((name) => stamps.get(name) !== this.#stored.get(name));
    const content = (name) => (stamps.has(name) ? this.#system.readFile(`${FOLDER}/${name}`) : null);
    return { files: changed.map((name) => [name, content(name)]), done: () => (this.#stored = stamps) };
  }

  #stamps() {
    const stamp = ({ ino, size, mtime }) => `${ino} ${size} ${mtime.getTime()}`;
    const names = this.#system.readdir(FOLDER).filter((name) => !name.startsWith("."));
    return new Map(names.map((name) => [name, stamp(this.#system.stat(`${FOLDER}/${name}`))]));
  }
}
