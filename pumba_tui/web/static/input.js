// One gate for every tap and key, so that a double tap or a held key makes one move.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 44;

/**
 * Buttons are known by their words, because a screen that is drawn again has new ones.
 * @param {Element} control
 */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** Where each button is now, the uppermost first. */
function survey() {
  const layer = document.querySelector("dialog[open]") ?? document;
  return [...layer.querySelectorAll("button")]
    .map((control) => ({ name: nameOf(control), box: control.getBoundingClientRect() }))
    .reverse();
}

export function guardInput() {
  /** @type {{at: number, x: number, y: number, name?: string | null, seen: ReturnType<survey>}} */
  let last = { at: -Infinity, x: 0, y: 0, seen: [] };
  const stop = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(
    "click",
    (event) => {
      // A key's click has no `detail`. On iOS a tap's is always 1, so it cannot count them.
      if (!event.detail || !(event.target instanceof Element)) return;
      const control = event.target.matches("dialog")
        ? event.target
        : event.target.closest("button");
      if (!control) return;
      const [at, x, y] = [performance.now(), event.clientX, event.clientY];
      const isRepeat =
        at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
      // A neighbour that was there all along was aimed at. One that slid under the finger was not.
      const wasThere = last.seen.find(
        ({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
      );
      const isAimed = wasThere?.name === nameOf(control) && wasThere.name !== last.name;
      if (isRepeat && !isAimed) stop(event);
      else last = { at, x, y, name: nameOf(control), seen: survey() };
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
