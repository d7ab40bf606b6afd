// The autosave: it copies each change in the saves' folder to the browser's store, and tries again if that fails.

import { OtherTabError, Store } from "./store.js";

const RETRY_MS = 5000;

export class Autosave {
  #store;
  #folder;
  #listener;
  #failedAt = -Infinity;
  underWay = null; // settles when the latest changes have been stored, or have failed to be

  // `listener` has `notice(name)`, `stored()` and `lostToAnotherTab()`.
  constructor(name, folder, listener) {
    [this.#store, this.#folder, this.#listener] = [new Store(name), folder, listener];
  }

  // Fills the folder from the store. Another tab may write between the reading and the writing.
  async claim(triesLeft = 2) {
    this.#failedAt = -Infinity;
    try {
      this.#folder.fill(await this.#store.read());
      await this.#store.write([]);
    } catch (error) {
      this.#store.reconnect();
      if (triesLeft) await this.claim(triesLeft - 1);
      else this.#warn(error);
    }
  }

  catchUp() {
    this.underWay ??= this.#storeChanges().finally(() => (this.underWay = null));
  }

  async #storeChanges() {
    while (this.#store.isOpen && performance.now() > this.#failedAt + RETRY_MS) {
      const { files, done } = this.#folder.changes();
      if (!files.length) return this.#listener.stored();
      try {
        await this.#store.write(files);
        done();
        if (this.#failedAt > -Infinity) this.#listener.notice("");
        this.#failedAt = -Infinity;
      } catch (error) {
        return error instanceof OtherTabError ? this.#listener.lostToAnotherTab() : this.#warn(error);
      }
    }
  }

  #warn(error) {
    this.#store.reconnect();
    const isNews = this.#failedAt === -Infinity;
    this.#failedAt = performance.now();
    if (isNews) this.#listener.notice(error?.name === "QuotaExceededError" ? "storage-full" : "storage-refused");
  }
}
