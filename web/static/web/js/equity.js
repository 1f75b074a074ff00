// The seats and the examples of the equity calculator.

import "./arrow-keys.js";
import { draw, write } from "./card-picker.js";
import "./range-grid.js";

const form = document.getElementById("spot");
const seats = document.getElementById("seats");
const answer = document.getElementById("answer");
const names = [...document.getElementById("seat-names").content.children].map((name) => name.textContent);

function renumber() {
  [...seats.children].forEach((seat, index) => {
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
form.addEventListener("htmx:beforeRequest", () => {
  const poller = answer.querySelector("[hx-get]");
  poller?.dispatchEvent(new Event("htmx:abort", { bubbles: true }));
  poller?.parentElement.remove();
});
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  answer.classList.remove("outdated");
  answer.scrollIntoView({ block: "nearest" });
});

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
    form.dispatchEvent(new Event("htmx:abort", { bubbles: true }));
  }
});
renumber();
