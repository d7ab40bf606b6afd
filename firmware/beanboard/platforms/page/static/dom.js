/** @type {(id: string) => any} The page has that element, of whatever kind its user takes it for. */
export const byId = (id) => document.getElementById(id);

export const html = (tag, ...rest) => fill(document.createElement(tag), ...rest);

export const svg = (tag, ...rest) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

// Strings among the children become text, never markup.
function fill(element, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Only for the look of the page, so a browser that refuses storage loses little.
export function remembered(name) {
  try {
    return localStorage.getItem(`beanboard-${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`beanboard-${name}`, value);
  } catch {
    // It holds for this visit.
  }
}
