// The game, the seats and the examples of the equity calculator.

import "./arrow-keys.js";
import { draw, resize, write } from "./card-picker.js";
import "./range-grid.js";

const form = document.getElementById("spot");
const seats = document.getElementById("seats");
const answer = document.getElementById("answer");
const names = [...document.getElementById("seat-names").content.children].map((name) => name.textContent);

const handSize = () => Number(form.elements.hand_size.value || 2);

function showGame() {
  const hero = seats.querySelector("input");
  hero.placeholder = handSize() === 2 ? hero.dataset.holdem : hero.dataset.omaha;
  form.classList.toggle("omaha", handSize() > 2);
  for (const example of form.querySelectorAll("[data-size]")) example.hidden = Number(example.dataset.size) !== handSize();
}

// Left as they were, four cards would be read in Hold'em as a range of two hands.
form.addEventListener("change", ({ target }) => {
  if (target.name !== "hand_size") return;
  for (const seat of seats.children) resize(seat, handSize());
  showGame();
});

function renumber() {
  showGame();
  [...seats.children].forEach((seat, index) => {
    seat.dataset.holds = handSize();
    const label = seat.querySelector("label");
    label.textContent = names[index];
    label.htmlFor = seat.querySelector("input").id = `hand-${index}`;
    seat.querySelector("[data-remove-seat]").hidden = index === 0 || seats.children.length === 2;
    draw(seat);
  });
  form.querySelector("[data-add-seat]").disabled = seats.children.length === names.length;
}

function seat(count) {
  while (seats.children.length > count) seats.lastElementChild.remove();
  while (seats.children.length < count) write(seats.appendChild(seats.lastElementChild.cloneNode(true)), "");
  renumber();
}

// An answer to other cards must not pass for the answer to these.
const outdate = () => answer.classList.add("outdated");
form.addEventListener("input", outdate);
// Only the latest question may answer. A reply to an earlier or a cancelled one, or a poll of its job, is dropped.
let asking = null;
form.addEventListener("htmx:beforeRequest", ({ detail }) => {
  asking = detail.xhr;
  form.classList.add("asking");
  document.getElementById("running")?.remove();
});
answer.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const sender = detail.requestConfig.elt;
  if (sender === form ? detail.xhr !== asking : !sender.isConnected) detail.shouldSwap = false;
});
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr !== asking) return;
  form.classList.remove("asking");
  if (!detail.successful) return;
  answer.classList.remove("outdated");
  answer.scrollIntoView({ block: "nearest" });
});

// The question waits in this tab, so that signing in does not lose it.
const KEY = "feltbook.equity";
const fields = () => [...form.querySelectorAll("input:not([type=hidden]), select")];
const keep = () => sessionStorage.setItem(KEY, JSON.stringify(fields().map((each) => [each.name, each.value, each.checked])));
form.addEventListener("htmx:configRequest", keep);
addEventListener("pagehide", keep);

function restore(kept) {
  seat(kept.filter(([name]) => name === "hands").length);
  const unfilled = fields();
  for (const [name, value, checked] of kept) {
    const field = unfilled.find((each) => each.name === name);
    if (!field) continue;
    unfilled.splice(unfilled.indexOf(field), 1);
    if (field.closest(".holder")) write(field.closest(".holder"), value);
    else Object.assign(field, ["checkbox", "radio"].includes(field.type) ? { checked } : { value });
  }
  renumber();
}

answer.addEventListener("click", ({ target }) => {
  if (target.closest("[data-fill]")) document.getElementById("price").closest("form").scrollIntoView({ block: "nearest" });
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-add-seat]")) {
    seat(seats.children.length + 1);
  } else if (button?.matches("[data-remove-seat]")) {
    button.closest("li").remove();
    renumber();
    outdate();
  } else if (button?.matches("[data-hands]")) {
    const hands = button.dataset.hands.split("|");
    seat(hands.length);
    hands.forEach((hand, index) => write(seats.children[index], hand));
    write(document.getElementById("board"), button.dataset.board ?? "");
    write(document.getElementById("dead"), "");
    if (hands[0]) form.requestSubmit();
  } else if (button?.matches("[data-abort]")) {
    asking = null;
    form.classList.remove("asking");
  }
});
renumber();
if (sessionStorage.getItem(KEY) && !form.elements.hands[0].value) restore(JSON.parse(sessionStorage.getItem(KEY)));
addEventListener("pageshow", renumber); // by now the browser has put back what it remembers of the form
