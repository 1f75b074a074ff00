// Every tap is kept on the phone first, and leaves only once the server has it. Its key makes a second sending harmless.
import { ask, board, draw, holder } from "./board.js";

// By night and not by link, so that a co-host whose link is replaced finds their taps under the new one.
const PREFIX = `feltbook.tap.${holder.dataset.night}.`;
const DEVICE = "feltbook.device";

// A phone on a home network reaches us over plain HTTP, where there is no randomUUID.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const save = (tap) => localStorage.setItem(PREFIX + tap.key, JSON.stringify(tap));
const changed = (answer) => holder.dispatchEvent(new CustomEvent("outbox", { detail: answer }));

// One entry each, so that two tabs cannot overwrite one another's.
export const taps = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => JSON.parse(localStorage.getItem(name)))
    .sort((first, second) => first.at - second.at);

export function add(fields, says) {
  const { seen, usual } = board().dataset;
  const kept = new URLSearchParams(fields);
  kept.set("usual_minor", new URLSearchParams(usual).get(kept.get("kind")) ?? "");
  save({ key: randomKey(), at: Date.now(), seen, fields: String(kept), says });
  changed();
  send();
}

export function discard(key) {
  localStorage.removeItem(PREFIX + key);
  changed();
}

export function resend(key) {
  save({ ...taps().find((tap) => tap.key === key), refusal: "" });
  changed();
  send();
}

export function post(body) {
  const headers = JSON.parse(document.body.getAttribute("hx-headers") ?? "{}");
  return ask("", { method: "POST", body, headers });
}

let isSending = false;

// In order, and no further than the first that does not get through. One that is refused stays, to be read.
export async function send() {
  if (isSending) return;
  isSending = true;
  for (let tap; (tap = taps().find(({ refusal }) => !refusal)); ) {
    const device = (localStorage[DEVICE] ??= randomKey());
    const origin = new URLSearchParams({ key: tap.key, seen: tap.seen, device, waited_ms: Math.max(0, Date.now() - tap.at) });
    const answer = await post(new URLSearchParams(`${tap.fields}&${origin}`));
    if (answer.status !== 200 && answer.status !== 404) break;
    if (answer.board) draw(answer.board);
    if (answer.status === 404 || answer.refusal) save({ ...tap, refusal: answer.refusal ?? true });
    else localStorage.removeItem(PREFIX + tap.key);
    changed(answer);
  }
  isSending = false;
}
