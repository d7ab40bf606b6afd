// Serves the site offline. Every file but the first page has its content's hash in its path, so a
// page never mixes two versions. A new version is used from the next visit, once it is whole.

/** @type {{version: string, always: string[], ifInUse: Object<string, string[]>}} */
const SITE = JSON.parse("WRITTEN BY THE BUILD");

/** @type {any} */
const worker = self;
const ROOT = new URL(worker.registration.scope);
const PREFIX = `beanboard ${ROOT.pathname} `;
const CACHE = PREFIX + SITE.version;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// From an earlier version's cache, or else from the network.
async function keepWhatIsUsed() {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (sounds) => kept.flat().some(({ url }) => url.includes(`/sounds/${sounds}-`));
  const paths = [...SITE.always, ...Object.keys(SITE.ifInUse).filter(isInUse).flatMap((it) => SITE.ifInUse[it])];
  const keep = async (url) => {
    if (!(await cache.match(url))) await cache.put(url, (await caches.match(url)) ?? (await fetched(url)));
  };
  await Promise.all(paths.map((path) => keep(new URL(path, ROOT))));
}

async function install() {
  await keepWhatIsUsed();
  const cache = await caches.open(CACHE);
  const first = await fetched(new URL("index.html", ROOT), "reload");
  const text = await first.text();
  if (!text.includes(SITE.version)) throw new Error("The site is still being uploaded.");
  await cache.put(ROOT, new Response(text, { headers: { "Content-Type": "text/html;charset=utf-8" } }));
  await worker.skipWaiting();
}

/** @param {RequestCache} cache */
async function fetched(url, cache = "default") {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// A tab that is still open may be of an earlier version, and need its files.
async function dropEarlierVersions(newTab) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== newTab && url.startsWith(ROOT.href))) return;
  const names = await ownCaches(); // oldest first
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  if (earlier.length) await keepWhatIsUsed(); // such a tab may have fetched a voice since the install
  for (const name of earlier) await caches.delete(name);
}

async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = await caches.match(url, url === ROOT.href ? { cacheName: CACHE } : {});
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && url.includes(`/${SITE.version}/`)) {
    await (await caches.open(CACHE)).put(url, response.clone()).catch(() => null); // it may be full
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropEarlierVersions(event.resultingClientId));
});
