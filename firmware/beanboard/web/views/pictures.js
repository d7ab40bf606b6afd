// The line drawings that the description holds: icons, and the children's animals.

import { svg } from "../page/dom.js";

const FILLS = { paper: "#fff", ink: "currentColor", none: "none" };

const drawing = (kind, box, stroke, ...paths) =>
  svg("svg", { class: kind, viewBox: `0 0 ${box} ${box}`, "stroke-width": stroke, "aria-hidden": true }, ...paths);

export const icon = ({ icons }, d) => drawing("picture", icons.box, icons.stroke, svg("path", { d }));

export function animal({ icons, animals }, child) {
  const parts = animals.parts[child - 1].map(([d, fill]) => svg("path", { d, fill: FILLS[fill] }));
  return drawing("animal", icons.box, 1.5 * animals.stroke, ...parts);
}
