// The page's side of the service worker, which makes the site work offline.

import { ROOT } from "./downloads.js";

// Whether it will work offline. Call it after the downloads, so that none is made twice.
export async function install() {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    const worker = registration.installing;
    while (!registration.active && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return Boolean(registration.active);
  } catch {
    return Boolean(navigator.serviceWorker?.controller);
  }
}
