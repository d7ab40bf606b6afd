// Every child's animal, each on a tile of its own. A tap signs her in, and another changes nothing.

import { html } from "../page/dom.js";
import { animal, icon } from "./pictures.js";
import { table, word } from "../page/words.js";

const CROSS = "M 6 6 L 18 18 M 6 18 L 18 6";

export class Animals {
  #tiles;
  #nobody;

  // In the menu they are reached as the board's keys are, and the first half stand for its squares.
  constructor(board, { areKeys = true } = {}) {
    const tile = (attributes, ...face) =>
      areKeys ? html("div", { role: "button", ...attributes }, ...face) : html("button", attributes, ...face);
    const keys = new Set(areKeys ? board.keys.map(({ name }) => name) : []);
    this.#tiles = board.animals.names.map((_, at) => {
      const [child, key] = [at + 1, `g${at + 1}`];
      const names = { "data-child": child, "data-name": key, ...(keys.has(key) && { "data-key": key }) };
      return tile(names, animal(board, child), html("small", {}, String(child)));
    });
    this.#nobody = tile({ "data-name": "g0", "data-leavers": "" }, icon(board, CROSS), html("span"));
    this.element = html("div", { class: "animals" }, ...this.#tiles, this.#nobody);
  }

  show(chosen, { canClear }) {
    for (const [at, tile] of this.#tiles.entries()) {
      tile.setAttribute("aria-label", `${at + 1}, ${table.animals[at]}`);
      tile.setAttribute("aria-pressed", chosen.includes(at + 1));
    }
    this.#nobody.hidden = !canClear;
    this.#nobody.dataset.leavers = chosen.join();
    this.#nobody.lastChild.textContent = word("nobody");
  }
}
