// The service worker: it keeps one whole build of the site. The build writes its list of files above this line.
/* global BUILD */
// With a copy at hand, a page is not worth a longer wait.
const PATIENCE = 3000;
const top = self.registration.scope;
const store = () => caches.open(`word-vectors-lab ${top}`);
const [lasting, pages] = [BUILD.lasting, BUILD.pages].map((paths) => paths.map((path) => new URL(path, top).href));
// Offline, Python works out the pages of the other languages.
const language = new URLSearchParams(self.location.search).get("lang");
const needed = lasting.filter((file) => !file.startsWith(`${top}assets/answers-`) || file.startsWith(`${top}assets/answers-${language}-`));

async function tellTabs(news) {
  for (const tab of await self.clients.matchAll({ includeUncontrolled: true })) if (tab.url.startsWith(top)) tab.postMessage(news);
}

// The pages come last and together, so that an install that fails leaves the earlier build working.
async function install() {
  const [cache, queue] = [await store(), [...needed]];
  async function work() {
    for (let file; (file = queue.shift()); ) {
      if (!(await cache.match(file))) await cache.add(file);
      await tellTabs({ share: 1 - queue.length / needed.length });
    }
  }
  await Promise.all([work(), work(), work()]);
  await cache.addAll(pages.map((page) => new Request(page, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropEarlierBuilds() {
  const [cache, wanted] = [await store(), new Set([...lasting, ...pages])];
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  await self.clients.claim();
  await tellTabs({ isDone: true });
}

// A page comes from the network if it can, so a new build shows at the next visit.
async function page(request, address) {
  const kept = await (await store()).match(address, { ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const answered = await Promise.race([fresh.catch(() => null), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return answered && answered.status < 500 ? answered : kept;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [path, rest] = request.url.split(/(?=[?#])(.*)/s);
  const address = path.replace(/index\.html$/, "");
  if (request.method !== "GET") return;
  if (pages.includes(`${address}/`)) event.respondWith(Response.redirect(`${address}/${rest ?? ""}`));
  else if (pages.includes(address)) event.respondWith(page(request, address));
  else if (path.startsWith(`${top}assets/`)) event.respondWith(store().then(async (cache) => (await cache.match(path, { ignoreVary: true })) ?? fetch(request)));
});
