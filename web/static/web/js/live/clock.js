// The blinds' clock. The server says where it stood and when; the rest is arithmetic, so it needs no signal.
const SKEW = "feltbook.skew";
let shownIndex;

export const setServerTime = (now) => localStorage.setItem(SKEW, now - Date.now());

export function tick() {
  const clock = document.querySelector("[data-clock]");
  if (!clock) return;
  let { levels, index, seconds, running, at } = JSON.parse(clock.dataset.clock);
  if (running) seconds += Math.max(0, Date.now() + Number(localStorage.getItem(SKEW)) - at) / 1000;
  while (index < levels.length - 1 && seconds >= levels[index].seconds) seconds -= levels[index++].seconds;

  const left = Math.max(0, Math.ceil(levels[index].seconds - seconds));
  const part = (name) => clock.querySelector(`[data-${name}]`);
  part("time").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  part("level").textContent = levels[index].name;
  part("blinds").textContent = levels[index].blinds;
  part("next").textContent = levels[index + 1]?.blinds ?? "";
  part("has-next").hidden = index === levels.length - 1;
  if (index > shownIndex) dispatchEvent(new Event("newlevel"));
  shownIndex = index;
}

setInterval(tick, 250);
tick();
