import { addCost } from "./costs.js";
import { draft, dropDraft, keepDraft } from "./draft.js";

const form = document.getElementById("night");
const [rows, outcome] = ["rows", "outcome"].map((id) => document.getElementById(id));
const NOT_KEPT = ["csrfmiddlewaretoken", "idempotency_key"];
const hidden = (name, value) => Object.assign(document.createElement("input"), { type: "hidden", name, value });

function keep() {
  const fields = [...new FormData(form)].filter(([name, value]) => !NOT_KEPT.includes(name) && typeof value === "string");
  const hasPlayers = fields.some(([name, value]) => ["name", "buy_in", "text", "carried"].includes(name) && value.trim());
  if (hasPlayers) keepDraft(fields);
  else dropDraft();
}

function restore(fields) {
  const typedRows = fields.filter(([name]) => name === "name").length;
  while (rows.children.length < typedRows) rows.append(rows.lastElementChild.cloneNode(true));
  while (rows.children.length > Math.max(typedRows, 2)) rows.lastElementChild.remove();
  outcome.replaceChildren();
  fields.filter(([name]) => /^cost-\d+-amount$/.test(name)).forEach(addCost);
  const unfilled = [...form.elements];
  for (const [name, value] of fields) {
    const at = unfilled.findIndex((field) => field.name === name && (field.type !== "radio" || field.value === value));
    const [field] = at < 0 ? [] : unfilled.splice(at, 1);
    if (!field) outcome.append(hidden(name, value)); // a choice that the answer will draw again
    else if (field.type === "radio") field.checked = true;
    else if (value) field.value = value;
  }
}

if (form.dataset.draft) {
  const fields = form.dataset.draft === "restore" && draft();
  if (fields) restore(fields);
  // "Save this night" without an account comes back here after signing up or in.
  if (fields && "resume" in form.dataset) {
    history.replaceState(null, "", location.pathname);
    form.requestSubmit(form.elements.save);
  } else if (fields) {
    document.getElementById("draft").hidden = false;
    addEventListener("load", () => htmx.trigger(outcome, "restored"));
  }
  form.addEventListener("input", keep);
  form.addEventListener("htmx:afterSettle", keep);
  document.querySelector("[data-drop-draft]").addEventListener("click", () => {
    dropDraft();
    location.replace(location.pathname + location.search);
  });
}

// A chip value belongs to the ledger for which it was given: another file, or mostly other lines, start without one.
const linesOf = (text) => text.split("\n").filter((line) => line.trim());
let ledger = linesOf(form.elements.text.value);
let hasLedger = ledger.length > 1 || form.matches(".correcting") || Boolean(form.elements.carried?.value);
form.addEventListener(
  "input",
  ({ target }) => {
    const lines = target.name === "text" ? linesOf(target.value) : [];
    if (target.name !== "file" && lines.length < 2) return;
    const isSame = ledger.length > 1 && 2 * ledger.filter((line) => lines.includes(line)).length >= ledger.length;
    if (hasLedger && !isSame) form.elements.chip_value.value = "";
    [ledger, hasLedger] = [lines, true];
  },
  true,
);

// The plus key beside an amount. Pressing it must not take the focus, or the phone's keyboard would close.
form.addEventListener("mousedown", (event) => event.target.matches("[data-plus]") && event.preventDefault());
form.addEventListener("click", ({ target }) => {
  const field = target.matches("[data-plus]") && target.previousElementSibling;
  if (!field || !/\d\s*$/.test(field.value)) return;
  field.value += "+";
  field.setSelectionRange(field.value.length, field.value.length);
  field.scrollLeft = field.scrollWidth;
});

// A ledger pasted into a row is still a ledger.
rows.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  form.elements.text.value = text;
  form.elements.text.dispatchEvent(new Event("input", { bubbles: true }));
  form.querySelector("[name=source][value=text]").click();
  form.elements.text.focus();
});
