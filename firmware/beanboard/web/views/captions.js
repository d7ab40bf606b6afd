// The board's last few sentences. The newest is highlighted until the dice move on without it.

import { byId, html } from "../page/dom.js";
import { table } from "../page/words.js";

export class Captions {
  #log = byId("captions");
  #outdated = -1;

  clear() {
    this.#log.replaceChildren();
    this.#outdated = -1;
  }

  // Only new sentences are added, so that a screen reader says each once.
  show(captions) {
    const newest = this.#newest();
    for (const [number, text, language] of captions) {
      const lang = table.locales[language] ?? "";
      if (number > newest) this.#log.append(html("p", { "data-number": number, lang }, text));
    }
    while (this.#log.children.length > captions.length) this.#log.firstChild.remove();
    this.#highlight();
  }

  outdate(number) {
    this.#outdated = number;
    this.#highlight();
  }

  #newest() {
    return Number(this.#log.lastChild?.dataset.number ?? -1);
  }

  #highlight() {
    this.#log.classList.toggle("fresh", this.#newest() > this.#outdated);
  }
}
