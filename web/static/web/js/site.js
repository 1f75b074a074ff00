// What every page can use, switched on by data attributes.
import "./draft.js";
import "./offline.js";

const onClick = (selector, act) =>
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });

onClick("[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
onClick("[data-close]", (button) => button.closest("dialog").close());
onClick("[data-print]", () => print());

// The backdrop belongs to the dialog itself. A press, unlike a click, cannot be the end of selecting text.
document.addEventListener("mousedown", ({ target }) => target.matches("dialog") && target.close());

onClick("[data-copy]", async (button) => {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
  } catch {
    // Phones on a home network reach us over plain HTTP, where there is no clipboard API.
    const scratch = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
    button.after(scratch);
    scratch.select();
    if (!document.execCommand("copy")) return; // the text stays, selected, to be copied by hand
    scratch.remove();
    button.focus();
  }
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 2000);
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-submit-on-change]")) target.form.requestSubmit();
});

// A second tap must not write again: not while the first is on its way, nor on the button that has just replaced it.
const RESEND_AFTER_MS = 5000;
const DOUBLE_TAP_MS = 700;
const busyUntil = new Map();
const purpose = (form, button) => `${form.getAttribute("action") ?? form.getAttribute("hx-post")} ${button?.name ?? ""}`;
document.addEventListener(
  "submit",
  (event) => {
    if (event.target.method !== "post" || event.target.matches("[data-repeatable]")) return;
    const key = purpose(event.target, event.submitter);
    if (Date.now() < busyUntil.get(key)) {
      event.preventDefault();
      event.stopImmediatePropagation(); // or htmx would send it
    } else busyUntil.set(key, Date.now() + RESEND_AFTER_MS);
  },
  true,
);
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  const event = detail.requestConfig.triggeringEvent;
  if (event?.type !== "submit" || !busyUntil.has(purpose(event.target, event.submitter))) return;
  const key = purpose(event.target, event.submitter);
  busyUntil.set(key, Infinity);
  detail.xhr.addEventListener("loadend", () => {
    const isReplaced = !event.target.isConnected;
    busyUntil.set(key, isReplaced ? Date.now() + DOUBLE_TAP_MS : 0);
    const successor = isReplaced && document.getElementById(event.submitter?.id);
    successor && successor.setAttribute("aria-disabled", "true");
    setTimeout(() => successor && successor.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
  });
});
addEventListener("pageshow", ({ persisted }) => persisted && busyUntil.clear());

// A preview is of what the form held when it was made.
document.addEventListener("change", ({ target }) => {
  const preview = target.form?.dataset.outdates;
  if (preview) document.getElementById(preview).replaceChildren();
});

// On a phone an answer lies below the form that asked for it. Changing a choice does not move the page.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const cause = detail.requestConfig?.triggeringEvent;
  if (!detail.target.matches("[data-reveal]") || !(cause?.type === "submit" || cause?.target.type === "file")) return;
  if (detail.target.getBoundingClientRect().top > innerHeight / 2) detail.target.scrollIntoView();
});

document.addEventListener("input", ({ target }) => target.removeAttribute("aria-invalid"));

// A list of rows grows by a blank copy of its last, up to any data-most, and shrinks to no fewer than two.
const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));
const blank = (row) => row.querySelectorAll("input").forEach((input) => {
  input.value = "";
  input.removeAttribute("aria-invalid");
});
onClick("[data-add-row]", (button) => {
  const rows = document.getElementById(button.dataset.addRow);
  if (rows.classList.toggle("full", rows.children.length >= Number(rows.dataset.most))) return;
  const row = rows.appendChild(rows.lastElementChild.cloneNode(true));
  blank(row);
  row.querySelector("input:not([type=hidden])").focus();
});
onClick("[data-remove-row]", (button) => {
  const row = button.closest("li");
  const rows = row.parentElement;
  if (rows.children.length > 2) row.remove();
  else blank(row);
  rows.classList.remove("full");
  changed(rows);
});

onClick("[data-fill]", (button) => {
  const field = document.getElementById(button.dataset.fill);
  field.value = button.value;
  changed(field);
});

const messages = document.getElementById("messages");
document.addEventListener("htmx:sendError", () =>
  messages.replaceChildren(document.getElementById("offline").content.cloneNode(true)),
);
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  messages.querySelector(".error")?.remove();
  if (!detail.isError) return;
  // Whatever was asked for, an error page's explanation goes to the messages and the page stays as it is.
  const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const notice = document.getElementById("offline").content.cloneNode(true);
  const reason = page.getElementById("reason");
  if (reason) notice.querySelector(".notice > div").textContent = reason.textContent;
  messages.replaceChildren(notice);
});

for (const field of document.querySelectorAll("[data-device-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
