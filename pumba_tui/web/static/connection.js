// The connection to the host, which mends itself until it is closed.

import { choices, ticket } from "./memory.js";

const RETRY_MS = 1000;
const BEAT_MS = 3000;
const SILENT_BEATS = 3;
const WAKING_MS = 1500;
const FORBIDDEN = 403;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #silence = 0;
  #heardAt = 0;
  #retry = 0;
  #beat;
  #isClosed = false;
  #listener;

  /**
   * @param {{hear: (message: import("./types.js").Message) => void, cutOff: () => void,
   *   gone: () => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
    this.#beat = setInterval(() => this.#checkPulse(), BEAT_MS);
    for (const waking of ["online", "visibilitychange"]) addEventListener(waking, this.#wake);
    this.#connect();
  }

  /** After a sleep, a dead socket may still seem open. */
  #wake = () => {
    const socket = this.#socket;
    if (document.hidden || !this.send({ type: "beat" })) return;
    const asked = Date.now();
    setTimeout(() => this.#socket === socket && this.#heardAt < asked && this.#lose(), WAKING_MS);
  };

  /**
   * @param {import("./types.js").Said} message
   * @returns {boolean} whether it left
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#beat);
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    this.#socket = socket;
    this.#silence = 0;
    socket.onopen = () =>
      this.send({
        type: "hello",
        protocol: 1,
        name: choices.name,
        token: ticket.token,
        watch: ticket.role === "watch",
        understands: ["evening"],
        language: choices.language,
      });
    socket.onmessage = (event) => {
      this.#silence = 0;
      this.#heardAt = Date.now();
      this.#listener.hear(JSON.parse(event.data));
    };
    socket.onclose = () => this.#lose();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #checkPulse() {
    if (!this.#socket) return;
    this.send({ type: "beat" });
    if (++this.#silence > SILENT_BEATS) this.#lose();
  }

  async #lose() {
    this.#hangUp();
    this.#listener.cutOff();
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    // A socket does not say why it was refused. A file does, if another table has the port now.
    const reply = await fetch("colours.css").catch(() => null);
    if (reply?.status === FORBIDDEN && !this.#isClosed) this.#listener.gone();
  }
}
