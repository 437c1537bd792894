// News that shows for a moment, over the title of the table or of a sheet, where there is no control.

import { byId, make, set } from "./dom.js";
import { announce } from "./signals.js";
import { say } from "./words.js";

const SHOWN_MS = 4500;
const MOST = 2;
const NARROWEST = 160;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const toasts = set(make("div.toasts"), { "aria-hidden": true });

/** Nothing outside an open dialog can show over it. */
function place() {
  if (!toasts.firstChild) return toasts.remove();
  const parent = sheet.open ? sheet : document.body;
  if (toasts.parentNode !== parent) parent.append(toasts);
  const spots = sheet.open ? ".sheet" : ".table > header p, .rivals, .entrance";
  const under = [...document.querySelectorAll(spots)].find((each) => each.clientWidth >= NARROWEST);
  const { left = 0, width = innerWidth } = under?.getBoundingClientRect() ?? {};
  toasts.style.cssText = `left: ${left}px; width: ${width}px`;
  const top = (under?.closest("header") ?? under)?.getBoundingClientRect().top ?? 0;
  const above = (sheet.open ? sheet.getBoundingClientRect().top : top) - toasts.offsetHeight;
  toasts.style.top = `${sheet.open && above >= 0 ? above : Math.max(0, top)}px`;
}

const observer = new MutationObserver(place);
observer.observe(sheet, { attributeFilter: ["open"], childList: true });
for (const id of ["screen", "requests", "pinned", "sheet-parts"])
  observer.observe(byId(id), { childList: true });

/** @param {...import("./dom.js").Child} content */
export function showToast(...content) {
  const line = make("p", ...content);
  const older = [...toasts.children].filter((each) => each.textContent !== line.textContent);
  toasts.replaceChildren(...[...older, line].slice(-MOST));
  place();
  setTimeout(() => {
    line.remove();
    place();
  }, SHOWN_MS);
}

/** @param {string} text for the eye, and for a screen reader */
export function tell(text) {
  showToast(text);
  announce(text);
}

/**
 * Copies a field's text. Plain http has no `navigator.clipboard`.
 * @param {HTMLInputElement} field
 */
export function copyText(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  tell(say(document.execCommand("copy") ? "copied" : "copyByHand"));
}
