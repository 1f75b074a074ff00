// Card slots that mirror a text field, and the dialog that fills them. The text is the truth.

const dialog = document.getElementById("picker");
const deck = new Map([...dialog.querySelectorAll("[data-card]")].map((button) => [button.dataset.card, button]));
const SUITS = { "♠": "s", "♥": "h", "❤": "h", "♦": "d", "♣": "c" };
let open = null; // the holder being filled, and which of its slots
const resized = new WeakMap(); // by holder: its text before and after `resize` cut it

/** The cards in a text, or null if it is anything else, such as a range. */
function cardsIn(text) {
  const plain = text.toLowerCase().replaceAll("10", "t").replace(/[♠♥❤♦♣]/g, (suit) => SUITS[suit]).replace(/[\s,\ufe0e\ufe0f]/g, "");
  const cards = (plain.match(/..?/g) ?? []).map((card) => card[0].toUpperCase() + card.slice(1));
  return cards.every((card) => deck.has(card)) ? cards : null;
}

const fieldOf = (holder) => holder.querySelector("input");
const slotsOf = (holder) => [...holder.querySelectorAll(".slot")];

function cardsOf(holder) {
  const cards = cardsIn(fieldOf(holder).value);
  return cards && cards.length <= Number(holder.dataset.holds) ? cards : null;
}

/** Make room for so many cards. Those that no longer fit come back with the room, unless the text has changed. */
export function resize(holder, size) {
  const text = fieldOf(holder).value;
  const last = resized.get(holder);
  const { whole, cards } = last?.shown === text ? last : { whole: text, cards: cardsOf(holder) };
  const shown = cards?.length > size ? cards.slice(0, size).join(" ") : whole;
  resized.set(holder, { whole, cards, shown });
  holder.dataset.holds = size;
  write(holder, shown);
}

export function draw(holder) {
  const cards = cardsOf(holder);
  holder.classList.toggle("is-range", !cards);
  slotsOf(holder).forEach((slot, index) => {
    const face = deck.get(cards?.[index])?.firstElementChild;
    slot.hidden = index >= Number(holder.dataset.holds);
    slot.replaceChildren(...(face ? [face.cloneNode(true)] : []));
    slot.setAttribute("aria-label", face?.getAttribute("aria-label") ?? slot.title);
  });
}

export function write(holder, text) {
  fieldOf(holder).value = text;
  fieldOf(holder).dispatchEvent(new Event("input", { bubbles: true }));
}

function offer(holder, index) {
  const own = cardsOf(holder) ?? [];
  open = { holder, index: Math.min(index, own.length) };
  const used = new Set([...document.querySelectorAll("[data-holds]")].flatMap((each) => cardsOf(each) ?? []));
  for (const [card, button] of deck) button.disabled = used.has(card);
  dialog.querySelector("h2").textContent = holder.querySelector("label").textContent;
  dialog.querySelector(".cards").replaceChildren(...own.map((card) => deck.get(card).firstElementChild.cloneNode(true)));
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement) || document.activeElement.disabled) dialog.querySelector("[data-card]:enabled")?.focus();
}

function pick(card) {
  const { holder, index } = open;
  const cards = cardsOf(holder) ?? [];
  const wasEmpty = index === cards.length;
  cards.splice(index, 1, ...(card ? [card] : []));
  write(holder, cards.join(" "));
  // Go on to the next card of a hand or a flop; a turn and a river come alone.
  if (card && wasEmpty && cards.length < Number(holder.dataset.run ?? holder.dataset.holds)) offer(holder, index + 1);
  else dialog.close();
}

document.addEventListener("click", ({ target }) => {
  const holder = target.closest("[data-holds]");
  if (target.closest(".slot")) offer(holder, slotsOf(holder).indexOf(target.closest(".slot")));
  else if (target.closest("[data-pick-more]")) offer(holder, Infinity);
  else if (target.closest("[data-card]")) pick(target.closest("[data-card]").dataset.card);
  else if (target.closest("[data-clear-card]")) pick(null);
});
document.addEventListener("input", ({ target }) => target.closest("[data-holds]") && draw(target.closest("[data-holds]")));
document.querySelectorAll("[data-holds]").forEach(draw);
