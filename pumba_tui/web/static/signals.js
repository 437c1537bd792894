// Getting a guest's attention: by eye, by ear, by touch and through a screen reader.

import { byId, make } from "./dom.js";
import { choices } from "./memory.js";
import { say } from "./words.js";

const KEPT_NEWS = 8;
const BELL_HZ = 880;
const LATEST_BELL_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
// A browser allows sound only once the page has been touched.
addEventListener("click", () => choices.bell && (audio ??= new AudioContext()).resume());

/** @param {string} text for a screen reader */
export function announce(text) {
  if (!text) return;
  const news = byId("news");
  news.append(make("p", text));
  while (news.children.length > KEPT_NEWS) news.firstChild?.remove();
}

/** @param {string} text stays until it is replaced; "" takes it away */
export function warn(text) {
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

/** @param {boolean} isMine */
export function markTurn(isMine) {
  document.title = isMine ? `▶ ${say("yourTurn")} · Pumba` : "Pumba";
}

export async function ring() {
  // iOS has no `vibrate`, and no `userActivation` before 16.4.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (!choices.bell || !audio) return;
  // After a lock, iOS keeps sound suspended. It may wait for a tap, and by then the bell is stale.
  const asked = Date.now();
  await audio.resume().catch(() => {});
  if (audio.state !== "running" || Date.now() - asked > LATEST_BELL_MS) return;
  const tone = new OscillatorNode(audio, { frequency: BELL_HZ });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.7);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.7);
}

export function isStill() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
