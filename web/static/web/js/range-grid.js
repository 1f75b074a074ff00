// The 13×13 dialog that writes a range. Reading one is left to the server, which has the only parser.

import { write } from "./card-picker.js";

const RANKS = "AKQJT98765432";
const dialog = document.getElementById("range");
const grid = dialog.querySelector(".hand-grid");
const cells = new Map([...grid.children].map((cell) => [cell.textContent, cell]));
let holder = null;
let partial = {}; // for each class that is only partly in the range: its text, and how many combinations that is
let painting = null;

const state = (hand) => cells.get(hand).getAttribute("aria-pressed");
const size = (hand) => (hand.length === 2 ? 6 : hand.endsWith("s") ? 4 : 12);

function set(hand, pressed) {
  cells.get(hand).setAttribute("aria-pressed", pressed);
  const combos = [...cells.keys()].reduce((sum, each) => sum + ({ true: size(each), mixed: partial[each]?.combos }[state(each)] ?? 0), 0);
  const { lang } = document.documentElement;
  dialog.querySelector("[data-combos]").textContent = combos.toLocaleString(lang, { maximumFractionDigits: 1 });
  dialog.querySelector("[data-share]").textContent = (combos / 1326).toLocaleString(lang, { style: "percent", maximumFractionDigits: 1 });
}

/** One line of the grid, best hand first, as "QQ+", "A5s-A2s" and single hands. */
function spell(line) {
  const runs = [];
  line.forEach((hand, index) => {
    if (state(hand) !== "true") return;
    if (index && state(line[index - 1]) === "true") runs.at(-1).push(hand);
    else runs.push([hand]);
  });
  return runs.map((run) => (run.length === 1 ? run[0] : run[0] === line[0] ? `${run.at(-1)}+` : `${run[0]}-${run.at(-1)}`));
}

function text() {
  const pairs = [...RANKS].map((rank) => rank + rank);
  const lines = [..."so"].flatMap((kind) => [...RANKS].map((high, row) => [...RANKS.slice(row + 1)].map((low) => high + low + kind)));
  const mixed = Object.keys(partial).filter((hand) => state(hand) === "mixed");
  return [...[pairs, ...lines].flatMap(spell), ...mixed.map((hand) => partial[hand].text)].join(",");
}

async function read(range) {
  const reply = await fetch(`${grid.dataset.reader}?${new URLSearchParams({ range })}`);
  return reply.ok ? reply.json() : { whole: [], partial: {} };
}

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-range]")) {
    holder = target.closest("[data-holds]");
    const found = await read(holder.classList.contains("is-range") ? holder.querySelector("input").value : "");
    partial = found.partial;
    for (const hand of cells.keys()) set(hand, found.whole.includes(hand) || (hand in partial && "mixed"));
    dialog.showModal();
  } else if (target.closest("[data-add-hands]")) {
    (await read(target.closest("[data-add-hands]").dataset.addHands)).whole.forEach((hand) => set(hand, true));
  } else if (target.closest("[data-clear-range]")) {
    for (const hand of cells.keys()) set(hand, false);
  } else if (target.closest("[data-use-range]")) {
    write(holder, text());
    dialog.close();
  }
});

// A press toggles a cell and a drag paints others the same. A click without a press comes from the keyboard.
const toggle = (cell) => set(cell.textContent, state(cell.textContent) !== "true");
grid.addEventListener("pointerdown", ({ target }) => {
  if (target.parentElement !== grid) return;
  toggle(target);
  painting = state(target.textContent);
});
grid.addEventListener("pointermove", ({ clientX, clientY }) => {
  const cell = painting && document.elementFromPoint(clientX, clientY);
  if (cell?.parentElement === grid) set(cell.textContent, painting);
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => (painting = null));
grid.addEventListener("click", ({ target, detail }) => detail === 0 && target.parentElement === grid && toggle(target));
