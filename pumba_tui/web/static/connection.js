// The connection to the host, which mends itself until it is closed.

import { ticket } from "./memory.js";
import { say } from "./words.js";

const RETRY_MS = 1000;
const BEAT_MS = 3000;
const SILENT_BEATS = 3;
const WAKING_MS = 1500;
const WAKINGS = ["online", "visibilitychange"];
const FETCH_MS = 5000;
const [FORBIDDEN, GONE] = [403, 410];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #silence = 0;
  #heardAt = 0;
  #retry = 0;
  #beat;
  #isClosed = false;
  /** @type {Map<number, {failure: string | null, done: (failure: string | null) => void}>} */
  #asked = new Map(); // by the id of the beat that follows each question
  #lastId = 0;
  #listener;

  /**
   * @param {{hello: () => import("./types.js").Said, cutOff: (isElsewhere: boolean) => void,
   *   closed: () => void,
   *   hear: (message: import("./types.js").Message) => void, mayReturn: () => boolean}} listener
   */
  constructor(listener) {
    this.#listener = listener;
    this.#beat = setInterval(() => this.#checkPulse(), BEAT_MS);
    for (const waking of WAKINGS) addEventListener(waking, this.#wake);
    this.#open();
  }

  /** After a sleep, a dead socket may still seem open. */
  #wake = () => {
    const socket = this.#socket;
    if (document.hidden || !this.send({ type: "beat" })) return;
    const asked = Date.now();
    setTimeout(() => this.#socket === socket && this.#heardAt < asked && this.#lose(), WAKING_MS);
  };

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * @param {import("./types.js").Said} message
   * @returns {boolean} whether it left
   */
  send(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
    return this.isOpen;
  }

  /**
   * Sends a message, and resolves to null once the host has carried it out, or else to why not.
   * @param {import("./types.js").Said} message
   * @returns {Promise<string | null>}
   */
  ask(message) {
    const id = ++this.#lastId;
    this.send(message);
    this.send({ type: "beat", id });
    return new Promise((done) => this.#asked.set(id, { failure: null, done }));
  }

  /**
   * The host answers in order, so an error is about the oldest question that is still open.
   * @param {import("./types.js").Message} message
   */
  #take(message) {
    const [oldest] = this.#asked.values();
    if (message.type === "error" && oldest) oldest.failure = message.display;
    else this.#listener.hear(message);
    if (message.type === "beat" && this.#asked.delete(message.id)) oldest.done(oldest.failure);
    // Nobody listens after that, however long the socket takes to close.
    if (message.type === "adjourned") this.#lose();
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#beat);
    for (const waking of WAKINGS) removeEventListener(waking, this.#wake);
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    this.#socket = socket;
    this.#silence = 0;
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = (event) => {
      this.#silence = 0;
      this.#heardAt = Date.now();
      this.#take(JSON.parse(event.data));
    };
    socket.onclose = () => this.#lose();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    for (const { done } of this.#asked.values()) done(this.#isClosed ? "" : say("notSent"));
    this.#asked.clear();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #checkPulse() {
    if (!this.#socket) return;
    // Any message is a sign of life, so a table in play needs no asking.
    if (this.#silence) this.send({ type: "beat" });
    if (++this.#silence > SILENT_BEATS) this.#lose();
  }

  /** @param {boolean} isElsewhere another table has the port now */
  #lose(isElsewhere = false) {
    this.#hangUp();
    this.#listener.cutOff(isElsewhere);
    this.#retry = setTimeout(() => this.#open(), RETRY_MS);
  }

  /**
   * Has the host keep the token in a cookie, which outlasts this page's storage, and then connects.
   * Firefox delays a socket for longer each time that one fails, so this has to come first anyway.
   */
  async #open() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), FETCH_MS);
    const options = { method: "PUT", headers: { "Pumba-Token": ticket.token } };
    const reply = await fetch("token", { ...options, signal: patience.signal }).catch(() => null);
    const token = reply?.ok && (await reply.text().catch(() => ""));
    if (this.#isClosed) return;
    if (reply?.status === GONE) this.#listener.closed();
    else if (!token) this.#lose(reply?.status === FORBIDDEN);
    else if (this.#listener.mayReturn()) {
      ticket.token ||= token;
      this.#connect();
    }
  }
}
