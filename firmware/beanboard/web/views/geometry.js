// Sizes and groups, worked out from the board's description. Lengths are in millimetres.

// a7 belongs to "a", pip2-5 to "pip2", and dice to itself.
export const family = (part) => part.name.replace(/-?\d+$/, "");

export const number = (part) => part.name.match(/\d+$/)?.[0];

export const isSpace = (key) => /^[ab]\d+$/.test(key.name);

export function families(parts) {
  const groups = new Map();
  for (const part of parts) groups.set(family(part), [...(groups.get(family(part)) ?? []), part]);
  return groups;
}

// The side of the largest square that `part` and its neighbours can all have.
export function room(part, parts) {
  const others = parts.filter((other) => other.name !== part.name);
  return Math.min(...others.map(({ x, y }) => Math.max(Math.abs(x - part.x), Math.abs(y - part.y))));
}

export function bounds(parts, across, down = across) {
  const xs = parts.map((part) => part.x);
  const ys = parts.map((part) => part.y);
  const [x, y] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return { x, y, width: Math.max(...xs) + across - x, height: Math.max(...ys) + down - y };
}

// The nearest key in a direction, with a liking for those straight ahead.
export function neighbour(from, keys, [right, down]) {
  const ahead = (key) => (key.x - from.x) * right + (key.y - from.y) * down;
  const aside = (key) => Math.abs((key.x - from.x) * down + (key.y - from.y) * right);
  const cost = (key) => ahead(key) + 3 * aside(key);
  return keys.filter((key) => ahead(key) > 1).sort((a, b) => cost(a) - cost(b))[0];
}
