// What every page can use, switched on by data attributes.

const onClick = (selector, act) =>
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });

onClick("[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
onClick("[data-close]", (button) => button.closest("dialog").close());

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

// A second tap while the first is on its way must not record money twice.
const RESEND_AFTER_MS = 5000;
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (Date.now() - sentAt.get(event.target) < RESEND_AFTER_MS) event.preventDefault();
  else sentAt.set(event.target, Date.now());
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
