// For the grown-up: the running score sheet, and links to the printed ones.

import { byId, html } from "./dom.js";

const PAPER_NAMES = { a4: "A4", letter: "Letter" };

const row = (...cells) => html("tr", {}, ...cells);
const heading = (scope, text, attributes) => html("th", { scope, ...attributes }, html("span", {}, text));

export class ScoreSheet {
  #section = byId("sheet");
  #drawn;

  constructor() {
    new ResizeObserver(() => this.#showLatestRound()).observe(this.#section);
  }

  show({ names, sheet }) {
    if (this.#section.hidden && sheet) byId("keyboard").open = false; // to make room
    this.#section.hidden = !sheet;
    if (!sheet) return;
    const wanted = JSON.stringify([names, sheet]);
    if (wanted === this.#drawn) return; // leave the reader's place alone
    this.#drawn = wanted;
    this.#section.replaceChildren(table(names, sheet));
    this.#showLatestRound();
  }

  #showLatestRound() {
    this.#section.scrollTop = this.#section.scrollHeight;
  }
}

function table(names, sheet) {
  const groups = names.map(() => html("colgroup", { span: sheet.columns.length }));
  const body = html("tbody", {}, ...sheet.rounds.map(round));
  return html("table", {}, html("colgroup"), ...groups, head(names, sheet), body, foot(sheet));
}

function head(names, { columns }) {
  const player = (name) =>
    heading("colgroup", name, { colspan: columns.length, "data-colour": name.toLowerCase() });
  const titles = names.flatMap(() => columns.map((column) => heading("col", column)));
  const corner = heading("col", "Round", { rowspan: 2 });
  return html("thead", {}, row(corner, ...names.map(player)), row(...titles));
}

function round(scores, index) {
  const cell = (count) => html("td", {}, String(count).replace("-", "−"));
  return row(heading("row", index + 1), ...scores.flat().map(cell));
}

function foot({ columns, totals, totals_title }) {
  const title = heading("rowgroup", totals_title, { colspan: 1 + totals.length * columns.length });
  const total = (count) => html("td", { colspan: columns.length }, count);
  return html("tfoot", {}, row(title), row(html("td"), ...totals.map(total)));
}

export function listPrintables(printables) {
  byId("printables").replaceChildren(...printables.map(printable));
}

function printable({ title, links }) {
  const link = ([paper, href]) => {
    const size = PAPER_NAMES[paper] ?? paper;
    return html("a", { href, target: "_blank", "aria-label": `${title}, ${size}` }, size);
  };
  return html("li", {}, html("span", {}, title), ...Object.entries(links).map(link));
}
