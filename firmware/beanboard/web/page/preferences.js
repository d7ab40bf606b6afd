// The page's preferences, in localStorage. They are only for its look, so a browser that refuses loses little.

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
