// The network always comes first. This only falls back on what a live night's page kept for when there is no signal.
const PATIENCE_MS = 4000;
const FRONT_DOORS = ["/", "/live/"];

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  const isPage = mode === "navigate" && (pathname === "/" || /^\/(live|c)\//.test(pathname));
  if (method === "GET" && (isPage || pathname.startsWith("/static/"))) event.respondWith(answer(event.request, pathname));
});

async function answer(request, pathname) {
  const fresh = fetch(request);
  const kept = await caches.match(pathname, { ignoreVary: true });
  if (!kept) return fresh.catch((failure) => (FRONT_DOORS.includes(pathname) ? toTheNight(failure) : Promise.reject(failure)));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

// The installed app starts at the home page, which is not kept.
async function toTheNight(failure) {
  const kept = await (await caches.open("feltbook.live")).keys();
  const night = kept.findLast(({ url }) => !new URL(url).pathname.startsWith("/static/"));
  return night ? Response.redirect(night.url) : Promise.reject(failure);
}
