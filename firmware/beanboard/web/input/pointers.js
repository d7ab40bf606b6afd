// Touches and clicks on the keys. This is where a finger's press comes in.

import { PRESSABLE } from "./hands.js";

const DOUBLE_TAP = { ms: 400, px: 30 };

export function followPointers(roots, hands) {
  const keyAt = (event) => event.target.closest(PRESSABLE);
  const isMisplaced = watchForDoubleTaps();
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (/** @type {PointerEvent} */ event) => hands.release(event.pointerId));
  }
  for (const root of roots) {
    root.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && keyAt(event) && !isMisplaced()) hands.hold(event.pointerId, keyAt(event));
    });
    // A screen reader clicks with no pointer.
    root.addEventListener("click", (event) => {
      if (event.detail !== 0 || !keyAt(event)) return;
      hands.hold("click", keyAt(event));
      hands.release("click");
    });
    // A long press is a hold, and a click leaves no ring of focus behind.
    for (const type of ["contextmenu", "mousedown"]) {
      root.addEventListener(type, (event) => event.preventDefault());
    }
    root.addEventListener("pointerdown", () => /** @type {HTMLElement} */ (document.activeElement).blur());
  }
}

// Tells whether the latest tap was a double tap's second, on something that the first put under the finger.
function watchForDoubleTaps() {
  let [last, isMisplaced] = [null, false];
  const note = ({ target, timeStamp, x, y }) => {
    const element = target.closest(`${PRESSABLE}, button`);
    const isAgain = last?.element && timeStamp - last.timeStamp < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px;
    const { left, right, top, bottom } = last?.box ?? {};
    isMisplaced = isAgain && element !== last.element && left < x && x < right && top < y && y < bottom;
    last = isMisplaced ? { ...last, timeStamp } : { element, timeStamp, x, y, box: element?.getBoundingClientRect() };
  };
  addEventListener("pointerdown", note, { capture: true });
  return () => isMisplaced;
}
