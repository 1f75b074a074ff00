// The link's page keeps itself current. It asks for a short version, and fetches the page only when that changes.
const EVERY_MS = 5000;
const page = document.getElementById("settlement");
const isSame = (one, other) => one.nodeName === other.nodeName && one.id === other.id;

// Changes only what differs, so that an open QR code stays open and a half-typed amount keeps its focus.
function patch(shown, fresh) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    const isTheGuests = name === "open" || (name === "value" && shown.matches("[inputmode]"));
    if (isTheGuests || shown.getAttribute(name) === value) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map(({ id }) => id));
  let next = shown.firstChild;
  const drop = () => {
    const dropped = next;
    next = next.nextSibling;
    dropped.remove();
  };
  for (const child of wanted) {
    const isAhead = child.id && [...shown.children].some(({ id }) => id === child.id);
    while (next && (isAhead ? next.id !== child.id : next.id && !ids.has(next.id))) drop();
    if (next && isSame(next, child)) {
      patch(next, child);
      next = next.nextSibling;
    } else shown.insertBefore(child, next);
  }
  while (next) drop();
}

async function refresh() {
  const reply = await fetch(page.dataset.versionUrl);
  if (!reply.ok) return;
  const version = await reply.text();
  if (version === page.dataset.version) return;
  if (!version) return location.replace(page.dataset.address); // the link has ended, and its page says so
  const html = await (await fetch(page.dataset.address)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(page.id);
  if (fresh) patch(page, fresh);
}

let isAsking = false;
async function ask() {
  if (isAsking || document.hidden || !navigator.onLine) return;
  isAsking = true;
  await refresh().catch(() => {}); // with no signal, the next turn tries again
  isAsking = false;
}

setInterval(ask, EVERY_MS);
document.addEventListener("visibilitychange", ask); // back from the bank's app
addEventListener("online", ask);
