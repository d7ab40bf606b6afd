// The socket to the server, which reconnects by itself.

const RETRY_MS = 500;
const PROBE_MS = 1000;
const MOST_UNANSWERED = 5;

export class Link {
  #receiver;
  #socket;
  #unanswered;

  // `receiver` is given each message's type and value. Two types are made here: `frame` and `lost`.
  constructor(receiver) {
    this.#receiver = receiver;
    this.#connect();
    setInterval(() => this.#check(), PROBE_MS);
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#unanswered = 0;
    this.#socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.#startAgain();
  }

  #receive(data) {
    this.#unanswered = 0;
    if (data instanceof ArrayBuffer) return this.#receiver("frame", new Uint8Array(data));
    const { type, value } = JSON.parse(data);
    this.#receiver(type, value);
  }

  // After a tablet sleeps or loses its network, a dead socket can look open for minutes.
  #check() {
    if (!this.#socket) return;
    if (++this.#unanswered > MOST_UNANSWERED) this.#startAgain();
    else this.send({ type: "probe" });
  }

  #startAgain() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    this.#receiver("lost");
    setTimeout(() => this.#connect(), RETRY_MS);
  }
}
