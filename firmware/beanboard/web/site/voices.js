// The effects, and each language's clips. A language comes in two packs: see `tools/site/sounds.py`.

import { unzip } from "unzipit";
import { APP, download, isKept } from "./downloads.js";

const RETRY_MS = 30_000;

export class Voices {
  #packs = new Map();
  #missed = new Set(); // each is told once
  #files;
  #onMissing;

  constructor(files, onMissing) {
    [this.#files, this.#onMissing] = [files, onMissing];
  }

  // Whether both of its packs will be there offline.
  async keepWhole(language) {
    const names = [language, `rest-${language}`];
    await Promise.all(names.map((name) => this.fetch(name)));
    return (await Promise.all(names.map((name) => isKept(this.#files.sounds[name])))).every(Boolean);
  }

  // `name` is a pack's.
  fetch(name, onBytes) {
    if (!this.#packs.has(name)) this.#packs.set(name, this.#open(name, onBytes));
    return this.#packs.get(name);
  }

  async load(track, { name, language }) {
    const first = await this.fetch(track === "effect" ? "effects" : language);
    return (first[name] ?? (await this.fetch(`rest-${language}`))[name]).arrayBuffer();
  }

  async #open(name, onBytes) {
    try {
      const blob = await download(this.#files.sounds[name], onBytes);
      if (navigator.serviceWorker?.controller) this.#keepSheets(name);
      return (await unzip(blob)).entries;
    } catch {
      if (!this.#missed.has(name)) this.#onMissing();
      this.#missed.add(name);
      setTimeout(() => this.#packs.delete(name), RETRY_MS);
      return null;
    }
  }

  // The service worker keeps what passes through it.
  #keepSheets(language) {
    for (const path of this.#files.sheets[language] ?? []) {
      fetch(new URL(path, APP)).then((sheet) => sheet.blob()).catch(() => null);
    }
  }
}
