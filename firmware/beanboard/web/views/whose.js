// The badge that shows who has the turn. When the board does not know, it is a button that opens the animals.

import { Animals } from "./animals.js";
import { byId, html } from "../page/dom.js";
import { animal, icon } from "./pictures.js";
import { table, word } from "../page/words.js";

const SOMEBODY = "M 8 7 a 4 4 0 1 0 8 0 a 4 4 0 1 0 -8 0 M 4 22 C 4 12 20 12 20 22";
const TEAMS = 2;

export class Whose {
  #board;
  #animals;
  #drawn;

  constructor() {
    const dialog = byId("who");
    byId("whose").onclick = () => {
      byId("who-animals").append(this.#animals.element);
      dialog.showModal();
    };
    dialog.onclose = () => dialog.open || this.#animals.element.remove(); // the menu has the same tiles
    dialog.querySelector(".top button").onclick = () => dialog.close();
  }

  show(board, { invites, in_turn: inTurn, chosen, winner, filled, sheet }) {
    if (board !== this.#board) {
      this.#animals?.element.remove();
      [this.#board, this.#animals] = [board, new Animals(board, { areKeys: false })];
    }
    this.#animals.show(winner === null ? [] : chosen, { canClear: winner !== null });
    // Team-mates share a colour, so a guest among them goes by her number.
    const number = inTurn && filled.length === TEAMS && !sheet ? String(inTurn.player + 1) : "";
    const child = inTurn?.child;
    const wanted = JSON.stringify([invites, inTurn, number, table.locale]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    byId("who").close(); // it was opened for another turn
    const badge = byId("whose");
    const who = child ? table.animals[child - 1] : word("player", number);
    badge.hidden = !(invites || child || number);
    badge.disabled = !invites;
    badge.ariaLabel = badge.title = invites ? word("who-plays") : word("turn", who);
    const mark = html("b", {}, `${number}${invites ? "?" : ""}`);
    badge.replaceChildren(...(child ? [animal(board, child)] : [icon(board, SOMEBODY), mark]));
  }
}
