// Drawing everything again after a change, but never under a finger that is about to tap.

const LONGEST_PRESS_MS = 1000;
const CLICK_MS = 50; // for the click that follows a release

/** @type {(() => void)[]} */
const drawers = [];
let hold = 0;
let isDue = false;

/** @param {() => void} draw to be called at each redraw */
export function onRedraw(draw) {
  drawers.push(draw);
}

export function redraw() {
  isDue = hold !== 0;
  if (!isDue) for (const draw of drawers) draw();
}

function release() {
  clearTimeout(hold);
  hold = 0;
  if (isDue) redraw();
}

/** @param {number} ms */
function holdFor(ms) {
  clearTimeout(hold);
  hold = setTimeout(release, ms);
}

addEventListener("pointerdown", () => holdFor(LONGEST_PRESS_MS), true);
addEventListener("pointerup", () => hold && holdFor(CLICK_MS), true);
addEventListener("pointercancel", release, true);
// After the button's own handler, which has to be the one that was there when it was pressed.
addEventListener("click", release);
