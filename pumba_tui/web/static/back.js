// The browser's Back button closes the sheet: an open sheet has one entry in the history.

/**
 * @param {HTMLDialogElement} dialog
 * @returns {() => void} to call when it has been opened
 */
export function closeOnBack(dialog) {
  // Going back takes a moment, in which another sheet may open.
  let isGoingBack = false;
  const hasEntry = () => history.state?.sheet === true;
  const keepInStep = () => {
    if (isGoingBack || dialog.open === hasEntry()) return;
    if (dialog.open) return history.pushState({ sheet: true }, "");
    isGoingBack = true;
    history.back();
  };
  addEventListener("popstate", () => {
    if (!isGoingBack && !hasEntry()) dialog.close();
    isGoingBack = false;
    keepInStep();
  });
  dialog.addEventListener("close", keepInStep);
  // A reload closes the sheet, and keeps its entry.
  addEventListener("pageshow", () => setTimeout(keepInStep));
  return keepInStep;
}
