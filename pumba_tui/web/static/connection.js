// The connection to the host, which mends itself until it is closed.

const RETRY_MS = 1000;
const BEAT_MS = 3000;
const SILENT_BEATS = 3;
const WAKING_MS = 1500;
const WAKINGS = ["online", "visibilitychange"];
const FETCH_MS = 5000;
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
   * @param {{hello: () => import("./types.js").Said, cutOff: () => void, gone: () => void,
   *   hear: (message: import("./types.js").Message) => void, mayReturn: () => boolean}} listener
   */
  constructor(listener) {
    this.#listener = listener;
    this.#beat = setInterval(() => this.#checkPulse(), BEAT_MS);
    for (const waking of WAKINGS) addEventListener(waking, this.#wake);
    this.#connect();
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
      const message = JSON.parse(event.data);
      this.#listener.hear(message);
      // Nobody listens after that, however long the socket takes to close.
      if (message.type === "adjourned") this.#lose();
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
    // Any message is a sign of life, so a table in play needs no asking.
    if (this.#silence) this.send({ type: "beat" });
    if (++this.#silence > SILENT_BEATS) this.#lose();
  }

  #lose() {
    this.#hangUp();
    this.#listener.cutOff();
    this.#retry = setTimeout(() => this.#tryAgain(), RETRY_MS);
  }

  /**
   * Fetches a file first. Firefox delays a socket for longer each time that one fails, and only a
   * file says why it was refused, if another table has the port now.
   */
  async #tryAgain() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), FETCH_MS);
    const options = { cache: /** @type {const} */ ("no-store"), signal: patience.signal };
    const reply = await fetch("colours.css", options).catch(() => null);
    if (this.#isClosed) return;
    if (reply?.status === FORBIDDEN) this.#listener.gone();
    else if (!reply?.ok) this.#lose();
    else if (this.#listener.mayReturn()) this.#connect();
  }
}
