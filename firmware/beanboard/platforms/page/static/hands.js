// What this page is holding. Several fingers and keyboard keys may share one key of the board.

export class Hands {
  #held = new Map(); // finger → the key's element
  #send;

  constructor(send) {
    this.#send = send;
    // A page that is left never hears the finger lift.
    addEventListener("blur", () => this.releaseAll());
    addEventListener("pagehide", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  hold(finger, element) {
    if (this.#held.has(finger)) return;
    this.#held.set(finger, element);
    this.#move(element, "down");
  }

  release(finger) {
    const element = this.#held.get(finger);
    if (!this.#held.delete(finger)) return;
    if (![...this.#held.values()].includes(element)) this.#move(element, "up");
  }

  releaseAll() {
    for (const finger of this.#held.keys()) this.release(finger);
  }

  #move(element, type) {
    element.classList.toggle("down", type === "down");
    this.#send({ type, key: element.dataset.key });
  }
}

export function followPointers(root, hands) {
  const keyAt = (event) => event.target.closest("[data-key]");
  root.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && keyAt(event)) hands.hold(event.pointerId, keyAt(event));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (/** @type {PointerEvent} */ event) => hands.release(event.pointerId));
  }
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
