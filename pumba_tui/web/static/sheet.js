// The one dialog that slides over the table.

import { button, byId, fill, make, set } from "./dom.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
dialog.addEventListener(
  "click",
  (event) => event.target === dialog && event.detail < 2 && closeSheet(),
);

/**
 * @param {string} kind
 * @param {string} title
 * @param {import("./dom.js").Child[]} body
 * @param {import("./dom.js").Child[]} [buttons] by default, one that closes it
 */
export function openSheet(
  kind,
  title,
  body,
  buttons = [button("plain", closeSheet, say("close"))],
) {
  const heading = set(make("h2", title), { id: "sheet-title", tabindex: "-1" });
  dialog.className = kind;
  fill(dialog, make("div.sheet", heading, make("div.body", ...body), make("footer", ...buttons)));
  if (!dialog.open) dialog.showModal();
  heading.focus();
}

export function closeSheet() {
  dialog.close();
}

/** The kind of the sheet that is open, or "". */
export function sheetShowing() {
  return dialog.open ? dialog.className : "";
}
