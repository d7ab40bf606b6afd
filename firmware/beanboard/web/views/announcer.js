// The words for a screen reader, of what only the lights show: whose turn it is, the dice, and each key.

import { byId } from "../page/dom.js";
import { family, number } from "./geometry.js";
import { word } from "../page/words.js";

export function announce(status) {
  const text = describe(status);
  if (byId("turn").textContent !== text) byId("turn").textContent = text;
}

function describe({ phase, turn, dice, winner, names, parts, prompt }) {
  if (winner !== null) return word("has-won", names[winner]);
  if (!names.length || phase === "score") return "";
  const whose = word("turn", names[turn]);
  // A game that rolls no dice may still show a number on them.
  if (dice.length && parts.some((name) => name.startsWith("pip"))) {
    const faces = new Intl.ListFormat(document.documentElement.lang).format(dice.map(String));
    return `${whose} ${word("dice-show", faces)}`;
  }
  return prompt.includes(names[turn]) ? prompt : `${whose} ${prompt}`.trim();
}

// `lamps` has each light's element, by name.
export function nameKeys(board, lamps, captions) {
  for (const key of board.keys) {
    const element = lamps.get(key.name);
    const pips = family(key) === "die" ? board.lights.filter((light) => family(light) === `pip${number(key)}`) : [];
    const showing = pips.filter((pip) => lamps.get(pip.name).dataset.light !== "dark").length;
    const name = captions[key.name] ?? (word(`key-${family(key)}`, number(key)) || key.label);
    const parts = [name, showing && word("showing", showing), word(element.dataset.light)];
    const label = parts.filter(Boolean).join(", ");
    if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
  }
}
