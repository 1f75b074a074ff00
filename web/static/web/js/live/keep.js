// Keeping a night's log, as its host or a co-host.
import { keepBoard, keepPage, keptBoard } from "../offline.js";
import { board, draw, holder, watch } from "./board.js";
import * as dialogs from "./dialogs.js";
import * as outbox from "./outbox.js";

const DOUBLE_TAP_MS = 1200;
const SLIP_MS = 350;
const WARNING_MS = 10000;

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
let last = { at: 0 };

// A second tap may land on the same button, or on whichever has just moved into its place.
function tap(fields, ...words) {
  const now = performance.now();
  if (now - last.at < (String(fields) === last.fields ? DOUBLE_TAP_MS : SLIP_MS)) return;
  last = { fields: String(fields), at: now };
  outbox.add(fields, words.map((each) => each?.trim()).filter(Boolean).join(" · "));
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (!button || detail > 1) return;
  const { tap: fixed, ask, orAsk, says } = button.dataset;
  const player = button.closest("[data-player]")?.dataset.player ?? "";
  const key = button.closest("[data-key]")?.dataset.key;
  if (ask || (orAsk && !isPriced())) dialogs.open(ask ?? orAsk, button);
  else if (fixed) {
    tap(`${fixed}&${new URLSearchParams({ player })}`, says ?? button.ariaLabel ?? button.textContent, player);
    button.closest("dialog")?.close();
  } else if (key) ("resend" in button.dataset ? outbox.resend : outbox.discard)(key);
});

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-taps]")) return;
  event.preventDefault();
  if (!dialogs.isAnswered(form, submitter)) return;
  const fields = new URLSearchParams(new FormData(form, submitter));
  if (fields.has("preview")) {
    const { preview, refusal } = await outbox.post(fields);
    const shown = form.querySelector("[data-preview]");
    if (preview) shown.innerHTML = preview;
    else shown.textContent = refusal ?? shown.dataset.failed;
    return;
  }
  const typed = ["description", "amount", "chips"].map((name) => fields.get(name));
  const about = form.querySelector("[data-who]")?.textContent ?? fields.get("player");
  tap(fields, submitter.textContent, about, ...typed, !fields.get("chips") && form.querySelector("output")?.value || "");
  form.closest("dialog").close();
});

const waiting = () => outbox.taps().filter(({ refusal }) => !refusal).map(({ fields }) => new URLSearchParams(fields));

// The first buy-in of a night with no usual amount sets it.
const isPriced = () => "priced" in board().dataset || waiting().some((fields) => fields.get("kind") === "buy_in");

function showOutbox() {
  const taps = outbox.taps();
  byId("waiting").hidden = !taps.length;
  byId("waiting").replaceChildren(...taps.map(({ key, says, refusal }) => {
    const row = copyOf("waiting-tap");
    row.dataset.key = key;
    row.classList.toggle("refused", Boolean(refusal));
    row.querySelector("[data-says]").textContent = says;
    row.querySelector("[role=alert]").textContent = refusal === true ? byId("waiting").dataset.gone : refusal;
    return row;
  }));
  for (const part of document.querySelectorAll("[data-if-waiting]")) part.hidden = !taps.length;
  for (const part of document.querySelectorAll("[data-unless-waiting]")) part.disabled = taps.length > 0;
  showWaitingPlayers();
}

// Someone seated with no signal needs a row at once, to rebuy or cash out from.
function showWaitingPlayers() {
  const list = byId("players");
  if (!list || !byId("waiting-player")) return;
  for (const row of list.querySelectorAll(".provisional")) row.remove();
  const rowOf = (name) => [...list.children].find((row) => row.dataset.player.toLowerCase() === name.trim().toLowerCase());
  for (const row of list.children) row.classList.remove("is-waiting");
  for (const fields of waiting().filter((each) => each.get("player") && each.get("kind") !== "cost")) {
    const name = fields.get("player");
    if (fields.get("kind") === "buy_in" && !rowOf(name)?.matches("[data-seated]")) {
      const row = copyOf("waiting-player");
      row.classList.add("provisional");
      row.dataset.player = row.querySelector("[data-name]").textContent = name.trim();
      list.insertBefore(row, list.querySelector(":scope > :not([data-seated])"));
    }
    rowOf(name)?.classList.add("is-waiting");
  }
  for (const regular of board().querySelectorAll(".regulars > *")) regular.hidden = Boolean(rowOf(regular.dataset.player));
}

holder.addEventListener("outbox", ({ detail }) => {
  showOutbox();
  if (!detail?.warning) return;
  byId("warning").querySelector(".notice > div").textContent = detail.warning;
  byId("warning").hidden = false;
  setTimeout(() => (byId("warning").hidden = true), WARNING_MS);
});
holder.addEventListener("drawn", ({ detail }) => {
  keepBoard(holder.dataset.address, detail);
  showWaitingPlayers();
});

// A form's own token also tells its repeats apart, so only that of the taps is renewed.
const renewToken = (token) => document.body.setAttribute("hx-headers", JSON.stringify({ "X-CSRFToken": token }));

const kept = keptBoard(holder.dataset.address);
if (kept) draw(kept);
showOutbox();

// The dialogs are drawn with the page, for the settings that it then had.
const setting = () => `${board().dataset.chipValue} ${board().dataset.colours} ${"closed" in board().dataset}`;
const drawnFor = setting();
let keeping = null;
watch(({ status, board: html, csrf_token: token }) => {
  if (token) renewToken(token);
  byId("signed-out").hidden = status !== 401;
  if (html) draw(html);
  if (status !== 200 && status !== 404) return;
  if (status === 200) keeping ??= keepPage().catch(() => (keeping = null)); // the signal may go halfway
  // Taps outlive a reload, but the page of a link that has ended could not show them.
  const isOutdated = status === 404 ? !outbox.taps().length : setting() !== drawnFor;
  if (isOutdated && !document.querySelector("dialog[open]")) location.reload();
  else outbox.send();
});
