// What this page is holding. Several fingers and keyboard keys may share one key of the board.

export const PRESSABLE = "[data-key], [data-child], [data-leavers]";

const GROWN_UPS_KEYS = ["help", "menu"];
const GROWN_UPS_HOLD_MS = 3000;
const DOUBLE_TAP = { ms: 400, px: 30 };

export const nameOf = (element) => element.getAttribute("data-key") ?? element.getAttribute("data-name");

export class Hands {
  #held = new Map(); // finger → the key's element
  #send;
  #onGrownUpsHold;
  #grownUpsTimer;

  // The board is never sent the grown-up's two keys together: holding them leads to the padlock.
  constructor(send, onGrownUpsHold) {
    this.#send = send;
    this.#onGrownUpsHold = onGrownUpsHold;
    // A page that is left never hears the finger lift.
    addEventListener("blur", () => this.releaseAll());
    addEventListener("pagehide", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  hold(finger, element) {
    const { key, child, leavers } = element.dataset;
    if (child) return this.#send({ type: "sign-in", child: Number(child) });
    if (!key) return leavers.match(/\d+/g)?.forEach((it) => this.#send({ type: "sign-out", child: Number(it) }));
    if (this.#held.has(finger)) return;
    this.#held.set(finger, element);
    if (!GROWN_UPS_KEYS.includes(key) || !this.#holdsBoth()) return this.#move(element, "down");
    element.classList.add("down");
    for (const each of GROWN_UPS_KEYS) this.#send({ type: "up", key: each });
    this.#grownUpsTimer ??= setTimeout(() => {
      this.releaseAll();
      this.#onGrownUpsHold();
    }, GROWN_UPS_HOLD_MS);
  }

  release(finger) {
    const element = this.#held.get(finger);
    if (!this.#held.delete(finger)) return;
    if (![...this.#held.values()].includes(element)) this.#move(element, "up");
    if (this.#holdsBoth()) return;
    clearTimeout(this.#grownUpsTimer);
    this.#grownUpsTimer = null;
  }

  releaseAll() {
    for (const finger of this.#held.keys()) this.release(finger);
  }

  #holdsBoth() {
    const held = [...this.#held.values()].map(nameOf);
    return GROWN_UPS_KEYS.every((key) => held.includes(key));
  }

  #move(element, type) {
    element.classList.toggle("down", type === "down");
    this.#send({ type, key: element.dataset.key });
  }
}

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
