// A copy of the live night that is open, so that it can be reloaded with no signal. Signing out removes it.
const CACHE = "feltbook.live";
const BOARD = "feltbook.board";

// Browsers offer this only over HTTPS. Without it, taps still wait for a signal, but the page must stay open.
export async function keepPage() {
  if (!navigator.serviceWorker) return;
  const files = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  const wanted = new Set([...files.filter((path) => path.startsWith("/static/")), location.pathname]);
  await navigator.serviceWorker.register("/service-worker.js");
  const cache = await caches.open(CACHE);
  await cache.addAll([...wanted]);
  for (const old of await cache.keys()) if (!wanted.has(new URL(old.url).pathname)) cache.delete(old);
}

export const keepBoard = (address, html) => localStorage.setItem(BOARD, JSON.stringify({ address, html }));

export function keptBoard(address) {
  const kept = JSON.parse(localStorage.getItem(BOARD));
  return kept?.address === address ? kept.html : null;
}

document.addEventListener("submit", ({ target }) => {
  if (!target.matches("[data-signs-out]")) return;
  localStorage.removeItem(BOARD);
  globalThis.caches?.delete(CACHE);
});
