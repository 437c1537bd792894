// Uncovers the page's apology in a browser that is too old. So it is no module, and has old syntax.

// Both came with Safari 15.4, as did the newest CSS that the page needs.
if (!window.HTMLDialogElement || ![].at) document.documentElement.className = "too-old";
