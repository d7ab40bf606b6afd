// The page's own words, in the board's language.

import { remembered, remember } from "./preferences.js";

/** @type {any} As `words.py` makes it */
export let table = { messages: {} };
export let language = "";

export const word = (name, a, b) =>
  (table.messages[name] ?? "").replace(/\{([ab])\}/g, (_, blank) => (blank === "a" ? a : b));

export const childsName = (child) => `${child}. ${table.animals[child - 1]}`;

export const lastLanguage = () => remembered("language");

let latest = 0;

// False if a later call has overtaken this one.
export async function useLanguage(wanted) {
  const turn = ++latest;
  if (wanted === language) return true;
  const fetched = await (await fetch(new URL(`../words/${wanted}.json`, import.meta.url))).json();
  if (turn !== latest) return false;
  [table, language] = [fetched, wanted];
  remember("language", wanted);
  document.documentElement.lang = table.locale;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word"));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label")));
    if (element.matches("button")) element.setAttribute("title", element.getAttribute("aria-label"));
  }
  return true;
}
