// The layout for fingers: only the parts that the game in hand uses, as large as they can be.

import { Animals } from "./animals.js";
import { nameKeys } from "./announcer.js";
import { html } from "../page/dom.js";
import { families, family, isSpace, number } from "./geometry.js";
import { shine } from "./lamp.js";
import { animal, icon } from "./pictures.js";
import { Tiles } from "./tiles.js";
import { table, word } from "../page/words.js";

const STARS = 3; // a track of which a game needs no more than these is its stars
const UPWARDS = "M 4 16 L 12 8 L 20 16";

const box = (name, ...children) => html("div", { class: name }, ...children);
const byNumber = (parts) => [...parts].sort((a, b) => number(a) - number(b));

// It has no room for the lines and the grid at once.
export function suitsFingers({ game, parts }) {
  return !game || !parts.some((name) => /^g\d/.test(name)) || !parts.some((name) => isSpace({ name }));
}

export class FingerView {
  #root;
  #board;
  #families;
  #lamps = new Map();
  #arranged;
  #colours = []; // the players', in order
  #captions = {};
  #whileLit = new Map(); // an element that the game does not need → the lights that bring it out
  #isWon = false;
  #places = new Tiles();
  #animals;

  constructor(root, board) {
    this.#root = root;
    this.#board = board;
    this.#animals = new Animals(board);
    this.#families = families([...board.keys, ...board.lights]);
    for (const { name } of board.lights) this.#lamps.set(name, html("i", { class: "lamp", "data-name": name }));
    for (const { name } of board.keys) {
      this.#lamps.set(name, html("div", { role: "button", "data-key": name, "data-name": name }));
    }
  }

  paint(frame) {
    for (const { name, pixel } of [...this.#board.lights, ...this.#board.keys]) {
      shine(this.#lamps.get(name), [...frame.subarray(3 * pixel, 3 * pixel + 3)]);
    }
    for (const [element, lights] of this.#whileLit) {
      const isLit = lights.some(({ name }) => this.#lamps.get(name).dataset.light !== "dark");
      element.classList.toggle("spare", !isLit || this.#isWon); // a win lights everything
    }
    nameKeys(this.#board, this.#lamps, this.#captions);
  }

  // True if the keys have moved.
  show({ game, parts, legend, chosen, winner, colours, page }) {
    const isForGrownUps = page === "grown-ups";
    this.#animals.show(chosen, { canClear: true });
    this.#isWon = winner !== null;
    const wanted = JSON.stringify([game, parts, legend, isForGrownUps && chosen, table.locale]);
    if (wanted === this.#arranged) return false;
    this.#arranged = wanted;
    this.#colours = colours;
    this.#arrange(game, new Set(parts), legend, chosen, isForGrownUps);
    return true;
  }

  markFaults(faults) {
    for (const { name } of this.#board.keys) this.#lamps.get(name).dataset.fault = faults[name] ?? "";
  }

  #arrange(game, parts, legend, chosen, isForGrownUps) {
    const squares = this.#of("g").filter(({ name }) => (isForGrownUps || parts.has(name)) && !legend[name]);
    const screen = game ? (squares.length ? "grid" : "lines") : !squares.length ? "choices" : isForGrownUps ? "who" : "animals";
    // The animals stand in for the squares, and carry their names.
    const shown = [...this.#lamps].filter(([name]) => screen !== "animals" || family({ name }) !== "g");
    const unused = box("unused", ...shown.map(([, lamp]) => lamp));
    this.#whileLit.clear();
    this.#captions = {};
    const body = game
      ? [this.#dials(parts), this.#lines(parts), this.#squares(squares, (key) => [number(key)])]
      : [
          this.#tiles(legend, { mayGrow: screen === "choices" && parts.has("undo") }),
          screen === "animals" ? this.#animals.element : this.#squares(squares, (key) => this.#child(key, chosen)),
        ];
    if (game) this.#places.clear();
    if (screen === "who") body[1].classList.toggle("spare", !squares.some(({ name }) => parts.has(name)));
    const go = box("go", ...this.#controls(["minus", "dice", "plus"], game ? parts : new Set(["dice"])));
    go.append(html("p", { class: "hint" }, word("space-hint")));
    const always = new Set(game ? ["menu", "undo", "help"] : ["help", ...parts]);
    const ways = box("ways", ...this.#controls(game ? ["menu", "undo", "help"] : ["help", "undo"], always));
    this.#root.replaceChildren(go, ...body.filter(Boolean), ways, unused);
    document.body.dataset.screen = screen;
  }

  #of(name) {
    return byNumber(this.#families.get(name) ?? []);
  }

  #key({ name }, shape, ...face) {
    const element = this.#lamps.get(name);
    element.className = `lamp ${shape}${element.classList.contains("filled") ? " filled" : ""}`;
    element.replaceChildren(html("span", { "aria-hidden": true }, ...face));
    return element;
  }

  #controls(names, needed) {
    return names.flatMap((name) => this.#of(name)).map((key) => {
      const picture = icon(this.#board, this.#board.icons.paths[key.name]);
      const element = this.#key(key, key.name === "dice" ? "big" : "round", picture);
      if (!needed.has(key.name)) this.#whileLit.set(element, [key]);
      return element;
    });
  }

  #tiles(legend, room) {
    const tile = ([name, { outline, caption }]) => {
      this.#captions[name] = caption;
      return this.#key({ name }, "tile", icon(this.#board, outline), caption);
    };
    return this.#places.arrange(Object.entries(legend).map(tile), room);
  }

  #squares(keys, face) {
    return keys.length && box("squares", ...keys.map((key) => this.#key(key, "square", ...face(key))));
  }

  // On the grown-up's page a square stands for two children, and shows the second only once she is chosen.
  #child(key, chosen) {
    const second = Number(number(key)) + this.#board.animals.parts.length / 2;
    const child = chosen.includes(second) ? second : Number(number(key));
    this.#captions[key.name] = `${number(key)}, ${table.animals[child - 1]}`;
    return [animal(this.#board, child), html("small", {}, number(key))];
  }

  // Each runs from 1, where a count may start, to the highest space that either needs.
  #lines(parts) {
    const needed = this.#board.keys.filter((key) => isSpace(key) && parts.has(key.name));
    const length = Math.max(...needed.map((key) => Number(number(key))));
    const line = (name) =>
      box("line", ...this.#of(name).slice(0, length).map((key) => this.#key(key, "bean", number(key))));
    return needed.length && box("lines", ...[...families(needed).keys()].sort().map(line));
  }

  #dials(parts) {
    const groups = [...families(this.#board.lights).keys()].map((name) => this.#of(name));
    const isDie = (lights) => lights[0].name.startsWith("pip");
    const dice = groups.filter(isDie).sort(([a], [b]) => a.name.localeCompare(b.name));
    return box(
      "dials",
      box("tracks", ...groups.filter((it) => !isDie(it)).map((chips) => this.#track(chips, parts))),
      box("dice", ...dice.map((pips) => this.#die(pips, parts))),
    );
  }

  #track(chips, parts) {
    const needed = chips.filter(({ name }) => parts.has(name));
    const lamps = (lights) => lights.map(({ name }) => this.#lamps.get(name));
    const others = chips.filter((chip) => !needed.includes(chip));
    const rest = box("rest", ...lamps(others));
    const track = box(needed.length === STARS ? "groove stars" : "groove", ...lamps(needed), rest);
    track.dataset.colour = family(chips[0]);
    track.style.order = needed.length ? this.#colours.indexOf(track.dataset.colour) : this.#colours.length;
    this.#whileLit.set(needed.length ? rest : track, others);
    return track;
  }

  // A die has its key only where it is there to be chosen.
  #die(pips, parts) {
    const die = box("die", ...pips.map(({ name }) => this.#lamps.get(name)));
    const name = family(pips[0]).replace("pip", "die");
    if (parts.has(name)) die.append(this.#key({ name }, "frame", icon(this.#board, UPWARDS)));
    if (!parts.has(pips[0].name)) this.#whileLit.set(die, pips);
    return die;
  }
}
