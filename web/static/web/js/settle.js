// "Save this night" without an account: the night waits in this tab, not on the server, during sign-up.

const KEY = "feltbook.night";
const TOKEN = "csrfmiddlewaretoken";
const form = document.getElementById("night");

document.querySelector("[data-carry]")?.addEventListener("click", () => {
  const fields = [...new FormData(form)].filter(([name, value]) => name !== TOKEN && typeof value === "string");
  sessionStorage.setItem(KEY, JSON.stringify(fields));
});

const waiting = sessionStorage.getItem(KEY);
if (waiting && "resume" in form.dataset) {
  sessionStorage.removeItem(KEY);
  const resumed = Object.assign(document.createElement("form"), { method: "post", action: form.action });
  for (const [name, value] of [...JSON.parse(waiting), [TOKEN, form.elements[TOKEN].value], ["save", ""]]) {
    resumed.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(resumed).submit();
}

// A ledger pasted into a row is still a ledger.
document.getElementById("rows").addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  form.elements.text.value = text;
  form.querySelector("[name=source][value=text]").click();
  form.elements.text.focus();
});
