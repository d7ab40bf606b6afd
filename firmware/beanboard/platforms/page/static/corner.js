// The grown-ups' corner, behind a sum that no child of seven is likely to know.

import { byId, html } from "./dom.js";
import { animal } from "./pictures.js";
import { table, word } from "./words.js";

const GATE_WAITS_MS = 20_000; // then a child who opened it has her game back
const PAPER_NAMES = { a4: "A4", letter: "Letter" };

export class Corner {
  #set;
  #drawn;

  // `opened` is called whenever its links may be wanted afresh.
  constructor(send, opened) {
    this.#set = (name, value, child = null) => send({ type: "set", name, value: Number(value), child });
    this.opened = opened;
    byId("open-corner").onclick = () => this.#ask();
    byId("language").onchange = ({ target }) => this.#set("language", target.value);
    byId("volume").onchange = ({ target }) => this.#set("volume", target.value);
    byId("lucky-roll").onchange = ({ target }) => this.#set("lucky_roll", target.checked);
    for (const dialog of [byId("gate"), byId("corner")]) {
      dialog.querySelector(".close").onclick = () => dialog.close();
    }
    byId("gate").onpointerdown = ({ target }) => target === byId("gate") && target.close();
  }

  show(board, settings) {
    const wanted = JSON.stringify([settings, table.locale]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const focused = document.activeElement.id;
    const options = () =>
      settings.languages.map((name, value) => html("option", { value }, table.languages[name] ?? word("own-language")));
    byId("language").replaceChildren(...options());
    byId("language").value = settings.language;
    [byId("volume").min, byId("volume").max] = settings.volumes;
    byId("volume").value = settings.volume;
    byId("lucky-roll").checked = settings.lucky_roll;
    byId("children").replaceChildren(...settings.children.map((it) => this.#child(board, it, options())));
    byId("printables").replaceChildren(...table.sheets.map(printable));
    if (!byId("corner").open) return;
    byId(focused)?.focus();
    this.opened();
  }

  #child(board, [child, language], options) {
    const name = `${child}. ${table.animals[child - 1]}`;
    const about = { id: `language-${child}`, "aria-label": `${word("language")}: ${name}` };
    const choice = html("select", about, html("option", { value: -1 }, word("same-language")), ...options);
    choice.value = language;
    choice.onchange = () => this.#set("language", choice.value, child);
    const forget = html("button", { type: "button", "aria-label": `${word("forget")}: ${name}` }, word("forget"));
    forget.onclick = () => confirm(word("forget-sure", name)) && this.#set("forget", 0, child);
    return html("li", {}, animal(board, child), html("span", {}, name), choice, forget);
  }

  #ask() {
    const gate = byId("gate");
    const [a, b] = [0, 0].map(() => 6 + Math.floor(4 * Math.random()));
    const input = gate.querySelector("input");
    const timer = setTimeout(() => gate.close(), GATE_WAITS_MS);
    byId("gate-question").textContent = word("gate", a, b);
    input.value = "";
    gate.onclose = () => clearTimeout(timer);
    gate.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      gate.close();
      if (Number(input.value) !== a * b) return;
      byId("corner").showModal();
      this.opened();
    };
    gate.showModal();
  }
}

function printable({ title, links }) {
  const link = ([paper, path]) => {
    const [size, href] = [PAPER_NAMES[paper] ?? paper, new URL(path, import.meta.url)];
    return html("a", { href, class: "button", target: "_blank", "aria-label": `${title}, ${size}` }, size);
  };
  return html("li", {}, html("span", {}, title), ...Object.entries(links).map(link));
}
