// Tells a screen reader what only the lights show: whose turn it is, and the dice.

import { byId } from "./dom.js";

export function announce(status) {
  const text = describe(status);
  if (byId("turn").textContent !== text) byId("turn").textContent = text;
}

function describe(status) {
  const { phase, turn, dice, winner, names } = status;
  if (winner !== null) return `${names[winner]} has won.`;
  if (!names.length || phase === "score") return "";
  const whose = `${names[turn]}'s turn.`;
  return dice.length ? `${whose} The dice show ${dice.join(" and ")}.` : whose;
}
