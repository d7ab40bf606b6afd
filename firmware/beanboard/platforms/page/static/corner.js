// The grown-ups' corner.

import { byId, html } from "./dom.js";
import { animal } from "./pictures.js";
import { table, word } from "./words.js";

const PAPER_NAMES = { a4: "A4", letter: "Letter" };

export class Corner {
  #set;
  #forget;
  #drawn;

  // `opened` is called whenever its links may be wanted afresh. A host may have its own way to `forget`.
  constructor(send, gate, opened, forget) {
    this.#set = (name, value, child = null) => send({ type: "set", name, value: Number(value), child });
    this.opened = opened;
    this.#forget = forget ?? ((child) => this.#set("forget", 0, child));
    byId("open-corner").onclick = () =>
      gate.ask(() => {
        byId("corner").showModal();
        this.opened();
      });
    byId("language").onchange = ({ target }) => this.#set("language", target.value);
    byId("volume").onchange = ({ target }) => this.#set("volume", target.value);
    byId("lucky-roll").onchange = ({ target }) => this.#set("lucky_roll", target.checked);
    byId("corner").querySelector(".close").onclick = () => byId("corner").close();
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
    forget.onclick = () => confirm(word("forget-sure", name)) && this.#forget(child, name);
    return html("li", {}, animal(board, child), html("span", {}, name), choice, forget);
  }
}

function printable({ title, links }) {
  const link = ([paper, path]) => {
    const [size, href] = [PAPER_NAMES[paper] ?? paper, new URL(path, import.meta.url)];
    return html("a", { href, class: "button", target: "_blank", "aria-label": `${title}, ${size}` }, size);
  };
  return html("li", {}, html("span", {}, title), ...Object.entries(links).map(link));
}
