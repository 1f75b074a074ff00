// The questions that a tap can need. They lie outside the board, which may be redrawn while one is being answered.
import { board } from "./board.js";

const all = (selector, within) => [...within.querySelectorAll(selector)];

export function open(name, button) {
  const dialog = document.getElementById(name);
  const form = dialog.querySelector("form");
  const given = { player: button.closest("[data-player]")?.dataset.player ?? "", ...button.dataset };
  form.reset();
  form.dataset.player = given.player;
  for (const field of ["player", "kind", "replaces"]) {
    const input = form.querySelector(`input[name=${field}]`);
    if (input && field in given) input.value = given[field];
  }
  const sentence = button.closest("li")?.querySelector("[data-sentence]")?.textContent;
  for (const who of all("[data-who]", form)) who.textContent = sentence ?? given.player;
  for (const part of all("[data-only-for]", form)) part.hidden = part.disabled = !part.dataset.onlyFor.includes(given.kind);
  for (const copy of all("[data-copy-of]", form)) copy.textContent = board().querySelector(copy.dataset.copyOf).textContent;
  for (const list of all("[data-for-each]", form)) fill(list, given.player);
  form.querySelector("[data-preview]")?.replaceChildren();
  dialog.showModal();
  all("input:not([type])", form).find((input) => !input.value)?.focus();
}

// The names come from the board, so they take in those whose buy-in is still waiting to be sent.
function fill(list, without) {
  const template = list.querySelector("template");
  const names = all(`#players > ${list.dataset.forEach}`, board()).map((row) => row.dataset.player);
  const rows = names.filter((name) => name !== without).map((name) => {
    const row = template.content.cloneNode(true);
    row.querySelector("span, option").textContent = name;
    row.querySelector("input")?.setAttribute("value", name);
    return row;
  });
  list.replaceChildren(template, ...rows);
}

// What the browser cannot check by itself: one of several figures, and one of several names.
export function isAnswered(form, submitter) {
  if (submitter.formNoValidate) return true;
  const figures = all("[inputmode]", form);
  const boxes = all("[type=checkbox]", form);
  const lacking = form.matches("[data-needs-figure]") && !figures.some((input) => input.value.trim()) ? figures[0]
    : boxes.length && !boxes.some((box) => box.checked) ? boxes[0] : null;
  if (!lacking) return true;
  lacking.required = true;
  lacking.reportValidity();
  lacking.required = false;
  return false;
}

document.addEventListener("input", ({ target: { form } }) => {
  form?.querySelector("[data-preview]")?.replaceChildren();
  const output = form?.querySelector("output");
  if (!output) return;
  const whole = (input) => Number(input.value.replace(/\D/g, ""));
  const chips = all("[name=count], [name=chips]", form).reduce((sum, input) => sum + whole(input) * (input.dataset.chips ?? 1), 0);
  const { chipValue, currency, decimals } = board().dataset;
  const written = (value, options) => value.toLocaleString(document.documentElement.lang, options);
  output.value = chips ? `${written(chips)} = ${written(chips * chipValue, { minimumFractionDigits: decimals })} ${currency}.` : "";
});
