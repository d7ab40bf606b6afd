// Shortcuts, and moving between keys. Shortcuts go by position, so each line is one row of keys.

import { byId, html } from "./dom.js";
import { families, family, neighbour } from "./geometry.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const letters = (text) => [...text].map((letter) => `Key${letter}`);
const digits = (text) => [...text].map((digit) => `Digit${digit}`);
const numbered = (prefix, codes) => codes.map((code, at) => [code, `${prefix}${at + 1}`]);

const SHORTCUTS = [
  ["Roll", "Space D", [["Space", "dice"], ["KeyD", "dice"]]],
  ["Top line", "1 … =", numbered("a", [...digits("1234567890"), "Minus", "Equal"])],
  ["Low line", "Q … ]", numbered("b", [...letters("QWERTYUIOP"), "BracketLeft", "BracketRight"])],
  ["Each die", "Z X C", numbered("die", letters("ZXC"))],
  ["Plus", "A", [["KeyA", "plus"]]],
  ["Minus", "S", [["KeyS", "minus"]]],
  ["Help", "H", [["KeyH", "help"]]],
  ["Undo", "B", [["KeyB", "undo"]]],
  ["Menu", "M", [["KeyM", "menu"]]],
  ["Any key", "Tab ← → ↵", []],
];
const KEY_FOR = new Map(SHORTCUTS.flatMap(([, , pairs]) => pairs));

/** @type {(name: string) => SVGElement} */
const elementOf = (name) => document.querySelector(`[data-key="${CSS.escape(name)}"]`);

export class Keyboard {
  #hands;
  #keys = [];

  constructor(hands) {
    this.#hands = hands;
    addEventListener("keydown", (event) => this.#down(event));
    // macOS reports no other key going up while Command is down.
    addEventListener("keyup", ({ key, code }) => key === "Meta" ? hands.releaseAll() : hands.release(code));
  }

  use(keys) {
    this.#keys = keys;
    for (const [, group] of families(keys)) this.#makeTabStop(group[0]);
    const onBoard = ([, , pairs]) => !pairs.length || pairs.some(([, name]) => elementOf(name));
    byId("shortcuts").replaceChildren(...SHORTCUTS.filter(onBoard).map(listing));
  }

  #down(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
    const focused = this.#keys.find((key) => key.name === event.target.dataset.key);
    if (focused && event.key in ARROWS) return this.#step(event, focused);
    const element = this.#meantBy(event, focused);
    if (!element) return;
    event.preventDefault();
    if (!event.repeat) this.#hands.hold(event.code, element);
  }

  #meantBy(event, focused) {
    const activates = event.key === " " || event.key === "Enter";
    if (activates && event.target !== document.body) return focused && event.target;
    return KEY_FOR.has(event.code) && elementOf(KEY_FOR.get(event.code));
  }

  #step(event, from) {
    event.preventDefault();
    const next = neighbour(from, this.#keys, ARROWS[event.key]) ?? from;
    this.#makeTabStop(next);
    elementOf(next.name).focus();
  }

  // Tab visits each line or group once, rather than every key.
  #makeTabStop(stop) {
    for (const key of families(this.#keys).get(family(stop))) {
      elementOf(key.name).tabIndex = key === stop ? 0 : -1;
    }
  }
}

function listing([title, caps]) {
  const keys = caps.split(" ").map((cap) => (cap === "…" ? cap : html("kbd", {}, cap)));
  return html("div", {}, html("dt", {}, title), html("dd", {}, ...keys));
}
