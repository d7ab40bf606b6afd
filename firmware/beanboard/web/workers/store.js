// The browser's copy of the saves' folder, in IndexedDB. Only the tab that started last may write there.

import { openDB } from "idb";

const OWNER = "/owner"; // no file has this name

export class OtherTabError extends Error {}

export class Store {
  #name;
  #database;
  #owners = []; // this tab's mark, and the one that it found

  constructor(name) {
    this.#name = name;
  }

  get isOpen() {
    return this.#owners.length > 0;
  }

  // After a failure, since Safari can lose a connection and not say so.
  reconnect() {
    this.#database?.close();
    this.#database = null;
  }

  // Every file, by name. Follow it with a `write`, which shuts the other tabs out.
  async read() {
    this.#owners = [];
    const { store, done } = (await this.#open()).transaction("files");
    const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    const found = new Map(names.map((name, at) => [name, contents[at]]));
    this.#owners = [String(crypto.getRandomValues(new Uint32Array(4))), found.get(OWNER)];
    found.delete(OWNER);
    return found;
  }

  // All or nothing. A file whose content is null is removed.
  async write(changes) {
    const transaction = (await this.#open()).transaction("files", "readwrite");
    const { store, done } = transaction;
    const change = async ([name, content]) => (content ? store.put(content, name) : store.delete(name));
    const changed = store.get(OWNER).then((owner) => {
      if (!this.#owners.includes(owner)) throw new OtherTabError();
      return Promise.all([[OWNER, this.#owners[0]], ...changes].map(change));
    });
    changed.catch(() => transaction.error ?? transaction.abort());
    await Promise.all([changed, done]);
  }

  async #open() {
    return (this.#database ??= await openDB(this.#name, 1, {
      upgrade: (database) => database.createObjectStore("files"),
      terminated: () => (this.#database = null), // Safari drops it in the background
    }));
  }
}
