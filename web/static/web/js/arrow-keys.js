// A grid of buttons, marked data-arrows, is one stop for Tab and is walked with the arrow keys.

for (const grid of document.querySelectorAll("[data-arrows]")) {
  const buttons = [...grid.querySelectorAll("button")];
  const rove = (to) => buttons.forEach((button) => (button.tabIndex = button === to ? 0 : -1));
  rove(buttons[0]);
  grid.addEventListener("focusin", ({ target }) => rove(target));
  grid.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[event.key];
    if (!step) return;
    event.preventDefault();
    let index = buttons.indexOf(event.target) + step;
    while (buttons[index]?.disabled) index += step;
    buttons[index]?.focus();
  });
}
