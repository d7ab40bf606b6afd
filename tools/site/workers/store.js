// Keeps the saves' folder in IndexedDB. Only the tab that started last may write there.

const OWNER = "/owner"; // no file has this name

export class OtherTabError extends Error {}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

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
    const files = (await this.#open()).transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(result));
    const found = new Map(names.map((name, at) => [name, contents[at]]));
    this.#owners = [String(crypto.getRandomValues(new Uint32Array(4))), found.get(OWNER)];
    found.delete(OWNER);
    return found;
  }

  // All or nothing. A file whose content is null is removed.
  async write(changes) {
    const transaction = (await this.#open()).transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    if (!this.#owners.includes(await result(files.get(OWNER)))) throw new OtherTabError();
    try {
      files.put(this.#owners[0], OWNER);
      for (const [name, content] of changes) content ? files.put(content, name) : files.delete(name);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if ((await ended).type === "abort") throw transaction.error;
  }

  async #open() {
    if (this.#database) return this.#database;
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    this.#database = await result(opening);
    this.#database.onclose = () => (this.#database = null); // Safari drops it in the background
    return this.#database;
  }
}
