// The calculator's rows of shared costs. The server draws each row's people, and finds the row by its number.
const rows = document.getElementById("cost-rows");
const blank = document.getElementById("blank-cost").innerHTML;

export function addCost() {
  if (rows.children.length >= Number(rows.dataset.most)) return null;
  rows.insertAdjacentHTML("beforeend", blank.replaceAll("__number__", rows.children.length));
  return rows.lastElementChild;
}

document.querySelector("[data-add-cost]").addEventListener("click", () => {
  const row = rows.querySelector(":scope > [hidden]") ?? addCost();
  if (!row) return;
  row.hidden = false;
  row.querySelector("input").focus();
});

// A removed row is emptied and hidden, so that those after it keep their numbers.
rows.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-remove-cost]")?.closest("li");
  if (!row) return;
  for (const field of row.querySelectorAll(".cost-fields input")) field.value = "";
  row.lastElementChild.replaceChildren();
  row.hidden = true;
  rows.dispatchEvent(new Event("input", { bubbles: true }));
});
