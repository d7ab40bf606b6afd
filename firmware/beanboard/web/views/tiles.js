// The places of the menu's tiles. Each keeps its own for as long as the page lasts, whatever comes or goes.

import { html } from "../page/dom.js";

const SHAPE = 1.15; // wide to high
const ROOM = { times: 2, most: 20 }; // for the choices that others bring out

export class Tiles {
  #element = html("div", { class: "tiles" });
  #keys = [];
  #faces = [];
  #count = 0;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#element);
  }

  clear() {
    this.#faces = [];
  }

  arrange(tiles, { mayGrow }) {
    const faces = tiles.map((tile) => `${mayGrow} ${tile.dataset.key} ${tile.querySelector("path").getAttribute("d")}`);
    if (!faces.some((face) => this.#faces.includes(face))) {
      this.#keys = [];
      this.#count = mayGrow ? Math.min(ROOM.times * tiles.length, ROOM.most) : 0;
    }
    const byKey = new Map(tiles.map((tile) => [tile.dataset.key, tile]));
    this.#faces = faces;
    this.#keys = [...new Set([...this.#keys, ...byKey.keys()])];
    this.#count = Math.max(this.#count, this.#keys.length, 1);
    this.#element.replaceChildren(...this.#keys.map((key) => byKey.get(key) ?? html("div")));
    this.#fit();
    return this.#element;
  }

  // The number of columns that gives the largest tiles.
  #fit() {
    const { clientWidth, clientHeight, style } = this.#element;
    const rows = (columns) => Math.ceil(this.#count / columns);
    const size = (columns) => Math.min(clientWidth / columns / SHAPE, clientHeight / rows(columns));
    const choices = Array.from({ length: this.#count }, (_, at) => at + 1);
    const columns = choices.reduce((best, it) => (size(it) > size(best) ? it : best), 1);
    style.setProperty("--columns", String(columns));
    style.setProperty("--rows", String(rows(columns)));
  }
}
