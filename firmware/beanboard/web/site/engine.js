// The page's end of the worker in which Python runs.

export class Engine {
  #worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  #waiting = new Map();
  #calls = 0;

  // `receiver` is given each message's type and value, as the twin's socket gives them.
  constructor(receiver) {
    this.#worker.onmessage = ({ data: { id, result, error, news } }) => {
      for (const message of news ?? []) {
        if (typeof message !== "string") receiver("frame", message);
        else receiver(...Object.values(JSON.parse(message)));
      }
      if (error) this.#waiting.get(id)?.reject(new Error(error));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    };
    this.failed = new Promise((_, reject) => (this.#worker.onerror = reject));
  }

  // One of `calls` in worker.js.
  call(name, ...given) {
    const id = ++this.#calls;
    this.#worker.postMessage({ id, name, given });
    const answer = new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    return Promise.race([answer, this.failed]);
  }

  tell(name, ...given) {
    this.#worker.postMessage({ name, given });
  }
}
