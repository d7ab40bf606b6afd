// The padlock: a product that no child of seven is likely to know. The twin's server may want a code too.

import { byId } from "../page/dom.js";
import { word } from "../page/words.js";

const WAITS_MS = 20_000; // with nothing typed; then a child who opened it has her game back

export class Gate {
  code = ""; // once the server has taken it
  #dialog = byId("gate");
  #codeInput = byId("gate-code").querySelector("input");
  #send;
  #timer;
  #isAdmitted = true;
  #onAdmitted;

  constructor(send) {
    this.#send = send;
    this.#dialog.querySelector(".close").onclick = () => this.#dialog.close();
    this.#dialog.onpointerdown = ({ target }) => target === this.#dialog && target.close();
    this.#dialog.oninput = () => this.#wait();
  }

  ask(onPassed) {
    const [a, b] = [0, 0].map(() => 6 + Math.floor(4 * Math.random()));
    byId("gate-question").textContent = word("gate", a, b);
    byId("gate-answer").value = this.#codeInput.value = byId("gate-news").textContent = "";
    byId("gate-code").hidden = this.#isAdmitted;
    this.#codeInput.required = !this.#isAdmitted;
    this.#dialog.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      if (Number(byId("gate-answer").value) !== a * b) return this.#dialog.close();
      this.#onAdmitted = onPassed;
      if (this.#isAdmitted) this.admit(true);
      else this.#send({ type: "code", code: this.#codeInput.value });
    };
    this.#onAdmitted = null;
    this.#wait();
    this.#dialog.showModal();
  }

  // What the server says to a new socket, and to each code.
  admit(isAdmitted) {
    const onAdmitted = this.#dialog.open && this.#onAdmitted;
    [this.#isAdmitted, this.#onAdmitted] = [isAdmitted, null];
    if (!isAdmitted) {
      this.code = "";
      byId("corner").close();
      if (onAdmitted) byId("gate-news").textContent = word("wrong-code");
    } else if (onAdmitted) {
      this.code ||= this.#codeInput.value;
      this.#dialog.close();
      onAdmitted();
    }
  }

  #wait() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#dialog.close(), this.#isAdmitted ? WAITS_MS : 3 * WAITS_MS);
  }
}
