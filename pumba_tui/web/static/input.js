// One gate for every tap and key, so that a double tap or a held key makes one move.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 44;

export function guardInput() {
  let last = { at: -Infinity, x: 0, y: 0 };
  const stop = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element) || !event.target.closest("button")) return;
      const tap = { at: performance.now(), x: event.clientX, y: event.clientY };
      const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PX;
      if (event.detail && isNear && tap.at - last.at < DOUBLE_TAP_MS) stop(event);
      else if (event.detail) last = tap;
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.key !== "Enter";
      if (event.repeat && !isTyping && !/^(Arrow|Tab)/.test(event.key)) stop(event);
    },
    true,
  );
}
