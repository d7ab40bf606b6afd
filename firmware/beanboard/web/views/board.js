// The faithful picture of the board: whatever parts the description lists, each in its place.

import { nameKeys } from "./announcer.js";
import { svg } from "../page/dom.js";
import { bounds, families, family, isSpace, number, room } from "./geometry.js";
import { lampParts, shine } from "./lamp.js";

const RIM = 7;
const UNIT = 20; // shapes are drawn this wide, then scaled
const LARGEST = { dice: 60, key: 25, light: 11 };
const PICTURE = 14;
const TALL = 1.5; // a bean stands upright, which makes a larger target on a crowded line
const BEAN =
  "M1.5-13.6C6.4-13.6 9.4-10.4 9.2-6.4C9.1-3.6 8-2.2 8 0C8 2.2 9.1 3.6 9.2 6.4" +
  "C9.4 10.4 6.4 13.6 1.5 13.6C-5.4 13.6-9.4 7.6-9.4 0C-9.4-7.6-5.4-13.6 1.5-13.6Z";

const bean = (name) => svg("path", { class: name, d: BEAN });
const disc = (name) => svg("circle", { class: name, r: 9.6 });
const tile = (name) => svg("rect", { class: name, x: -9, y: -9, width: 18, height: 18, rx: 4.5 });
const placed = ({ x, y }, scale) => `translate(${x} ${y}) scale(${scale})`;

export class BoardView {
  #board;
  #hasBeans; // where the lines are too close for beans, their keys are square
  #language;
  #lamps = new Map();
  #pictures = svg("g", { "pointer-events": "none" });

  constructor(root, board) {
    this.#board = board;
    const { width, height, keys, lights } = board;
    const spaces = keys.filter(isSpace);
    const squashed = spaces.map((key) => ({ ...key, y: key.y / TALL }));
    this.#hasBeans = spaces.every((key, at) => room(squashed[at], squashed) >= this.#size(key));
    const viewBox = `${-RIM} ${-RIM} ${width + 2 * RIM} ${height + 2 * RIM + 3}`;
    const picture = svg(
      "svg",
      { viewBox, role: "group" },
      ...panel(board),
      ...[...families(lights)].map(([name, group]) => this.#holder(name, group)),
      ...[...families(keys)].flatMap(([, group]) => this.#tray(group)),
      ...lights.map((light) => this.#light(light)),
      ...inTabOrder(keys).map((key) => this.#key(key)),
      this.#pictures,
    );
    root.replaceChildren(picture);
  }

  paint(frame) {
    for (const { name, pixel } of [...this.#board.lights, ...this.#board.keys]) {
      shine(this.#lamps.get(name), [...frame.subarray(3 * pixel, 3 * pixel + 3)]);
    }
    nameKeys(this.#board, this.#lamps, {});
  }

  // The pictures of the menu's present page. True if the keys' names have changed.
  show({ legend, language }) {
    const keys = this.#board.keys;
    this.#pictures.replaceChildren(...keys.filter(({ name }) => legend[name]).map((key) => this.#legend(key, legend[key.name])));
    for (const key of keys) {
      const element = this.#lamps.get(key.name);
      element.ariaDescription = legend[key.name]?.caption ?? null;
      element.classList.toggle("pictured", Boolean(legend[key.name]) && !isSpace(key));
    }
    const hasChanged = language !== this.#language;
    this.#language = language;
    return hasChanged;
  }

  markFaults(faults) {
    for (const { name } of this.#board.keys) this.#lamps.get(name).dataset.fault = faults[name] ?? "";
  }

  #isBean(key) {
    return this.#hasBeans && isSpace(key);
  }

  #tallness(key) {
    return this.#isBean(key) ? TALL : 1;
  }

  #size(key) {
    const { keys, lights } = this.#board;
    if (key.name === "dice") return Math.min(room(key, [...keys, ...lights]) * 0.98, LARGEST.dice);
    return Math.min(room(key, keys) * 0.98, LARGEST.key);
  }

  #lightSize(light) {
    return Math.min(room(light, this.#board.lights) * 0.74, LARGEST.light);
  }

  // A die's face behind its pips, or a coloured groove behind a chip track.
  #holder(name, group) {
    const size = this.#lightSize(group[0]);
    if (name.startsWith("pip")) return svg("rect", { class: "face", rx: 8, ...bounds(group, size * 0.78) });
    const groove = bounds(group, size * 0.66);
    return svg("rect", { class: "track", "data-colour": name, rx: size * 0.66, ...groove });
  }

  #tray(group) {
    if (!/^[abg]$/.test(family(group[0]))) return [];
    const half = this.#size(group[0]) / 2;
    const [down, rx] = this.#isBean(group[0]) ? [half * TALL + 1, half + 3] : [half + 3, 7];
    return [svg("rect", { class: "tray", rx, ...bounds(group, half + 3, down) })];
  }

  // The far line's pictures go above it, the near line's below, and any other's on its key.
  #legend(key, { outline, caption }) {
    const side = { a: -1, b: 1 }[family(key)] ?? 0;
    const y = key.y + side * ((this.#size(key) * this.#tallness(key)) / 2 + PICTURE / 2 + 2.5);
    const attributes = { class: "legend", "aria-hidden": true, transform: placed({ x: key.x, y }, 1) };
    return svg("g", attributes, svg("title", {}, caption), this.#icon(outline, PICTURE));
  }

  #icon(outline, size) {
    const { box, stroke } = this.#board.icons;
    const transform = placed({ x: -size / 2, y: -size / 2 }, size / box);
    return svg("path", { class: "icon", d: outline, "stroke-width": stroke, transform });
  }

  #light(light) {
    const { halo, layers } = lampParts(light.name, disc, 1);
    const attributes = { class: "light", "aria-hidden": true };
    return this.#lamp(light, this.#lightSize(light), attributes, ...halo, ...layers);
  }

  #key(key) {
    const [isBean, tallness] = [this.#isBean(key), this.#tallness(key)];
    const shape = isBean ? bean : number(key) ? tile : disc;
    const { halo, layers } = lampParts(key.name, shape, tallness);
    const cap = svg("g", { class: "cap" }, ...layers, glint(isBean), this.#face(key));
    const attributes = { class: "key", role: "button", "data-key": key.name };
    return this.#lamp(key, this.#size(key), attributes, ...halo, shape("base"), cap, target(UNIT * tallness));
  }

  #face(key) {
    if (key.name in this.#board.icons.paths) return this.#icon(this.#board.icons.paths[key.name], 12);
    // A numeral under a die would be taken for its value.
    if (family(key) === "die") return svg("path", { class: "icon", d: "M-4 2L0-2.5L4 2" });
    return svg("text", { x: this.#isBean(key) ? -0.6 : 0, y: 3.9 }, number(key) ?? key.label);
  }

  #lamp(part, size, attributes, ...children) {
    const own = { "data-name": part.name, transform: placed(part, size / UNIT) };
    const element = svg("g", { ...attributes, ...own }, ...children);
    this.#lamps.set(part.name, element);
    return element;
  }
}

function panel({ width, height }) {
  const outer = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM, rx: 22 };
  return [
    gradient("linearGradient", "wood", { x2: 0.3, y2: 1 }, "#f6cf94", "#dfa15c"),
    gradient("radialGradient", "felt", { r: 0.75 }, "#3d2f7d", "#251b55"),
    gradient("linearGradient", "gloss", { x2: 0, y2: 1 }, "#fff4", "#fff0", "#0003"),
    svg("rect", { ...outer, y: 3 - RIM, fill: "#b67a3c" }),
    svg("rect", { ...outer, fill: "url(#wood)" }),
    svg("rect", { width, height, rx: 16, fill: "url(#felt)", stroke: "#b67a3c" }),
  ];
}

function gradient(kind, id, attributes, ...colours) {
  const stop = (colour, at) => svg("stop", { offset: at / (colours.length - 1), "stop-color": colour });
  return svg(kind, { id, ...attributes }, ...colours.map(stop));
}

function glint(isBean) {
  const d = isBean ? "M-5.4-6.8Q-3.8-10.4-.2-10.9" : "M-7.4-2.6Q-6.8-5.6-4.4-6.6";
  return svg("path", { class: "glint", d });
}

function target(height) {
  return svg("rect", { class: "target", x: -UNIT / 2, y: -height / 2, width: UNIT, height, rx: 4 });
}

// The big button and the lines come first, as they are wanted most.
const rank = (key) => (key.name === "dice" ? 0 : isSpace(key) ? 1 : 2);
const inTabOrder = (keys) => [...keys].sort((a, b) => rank(a) - rank(b));
