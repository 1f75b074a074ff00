// A running session's clock. The server says how long it has run, so a phone that is set wrongly does not matter.
const clock = document.querySelector("[data-seconds]");
const start = Date.now() - 1000 * clock.dataset.seconds;
const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

setInterval(() => {
  const seconds = Math.max(0, (Date.now() - start) / 1000);
  clock.textContent = `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}, 250);
