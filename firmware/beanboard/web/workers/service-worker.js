// The service worker, which serves the site offline. Each version has a folder and a cache of its own,
// so a page never mixes two. A new version is used from the next visit, once all of it has come.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setDefaultHandler } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** @type {any} */
const worker = self;
/** @type {{version: string, firstPage: string, always: string[], ifInUse: Object<string, string[]>}} */
const SITE = worker.WRITTEN_BY_THE_BUILD;
const ROOT = new URL(worker.registration.scope);
const PREFIX = `beanboard ${ROOT.pathname} `;
const cacheName = PREFIX + SITE.version;

// A path holds its content's hash, so a file that an earlier version kept is not fetched again.
async function cachedResponseWillBeUsed({ request, cachedResponse = undefined }) {
  const earlier = !cachedResponse && (await caches.match(request));
  if (earlier) await (await caches.open(cacheName)).put(request, earlier.clone());
  return earlier || cachedResponse;
}

const precache = new PrecacheController({ cacheName, plugins: [{ cachedResponseWillBeUsed }] });
const want = (paths) => precache.addToCacheList(paths.map((url) => ({ url, revision: null })));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keepWhatIsUsed(event) {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (sounds) => kept.flat().some(({ url }) => url.includes(`/sounds/${sounds}-`));
  want(Object.keys(SITE.ifInUse).filter(isInUse).flatMap((it) => SITE.ifInUse[it]));
  await precache.install(event);
}

// Not Workbox's own clean-up, which would take an earlier version's files from a tab that is still open.
async function dropEarlierVersions(event) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== event.resultingClientId && url.startsWith(ROOT.href))) return;
  const names = await ownCaches(); // oldest first
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  if (earlier.length) await keepWhatIsUsed(event); // such a tab may have fetched a voice since the install
  for (const name of earlier) await caches.delete(name);
}

want(SITE.always);
const firstPage = precache.createHandlerBoundToURL(SITE.firstPage);
registerRoute(({ url }) => url.pathname.replace(/index\.html$/, "") === ROOT.pathname, (asked) => {
  if (asked.request.mode === "navigate") asked.event.waitUntil(dropEarlierVersions(asked.event));
  return firstPage(asked);
});
registerRoute(new PrecacheRoute(precache));
registerRoute(({ url }) => url.pathname.includes(`/${SITE.version}/`), new CacheFirst({ cacheName }));
setDefaultHandler(async ({ request }) => (await caches.match(request)) ?? fetch(request));

worker.addEventListener("install", (event) => event.waitUntil(keepWhatIsUsed(event).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
