// The server draws the board. This asks it for a new one every few seconds, and runs the clock on it.
import { setServerTime, tick } from "./clock.js";

const POLL_MS = 3000;
const PATIENCE_MS = 8000;

export const holder = document.getElementById("board");
export const board = () => holder.firstElementChild;

// Replies can overtake one another, and a page that was kept for offline use is older than the board kept with it.
export function draw(html) {
  const drawn = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  if (Number(drawn.dataset.version) <= Number(board().dataset.version)) return;
  holder.replaceChildren(drawn);
  tick();
  holder.dispatchEvent(new CustomEvent("drawn", { detail: html }));
}

// It resolves to the server's answer or, where there is none to read, to just a status. No signal is status 0.
export async function ask(query, options = {}) {
  let answer = { status: 0 };
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(holder.dataset.address + query, { ...options, redirect: "manual", signal });
    answer = { ...(response.ok && (await response.json())), status: response.type === "opaqueredirect" ? 401 : response.status };
  } catch {
    // Whatever was sent may or may not have arrived.
  }
  document.getElementById("no-signal").hidden = answer.status > 0 && answer.status < 429;
  if (answer.now) setServerTime(answer.now);
  return answer;
}

export function watch(onAnswer) {
  let isAsking = false;
  async function poll() {
    if (isAsking || document.hidden) return;
    isAsking = true;
    const answer = await ask(`?version=${board().dataset.version}`);
    isAsking = false;
    onAnswer(answer);
  }
  setInterval(poll, POLL_MS);
  addEventListener("online", poll);
  document.addEventListener("visibilitychange", poll);
  poll();
}
