// Keeps one whole release of the site for offline play, and replaces it only by another whole one.
//
// A release is described by release.json, which scripts/finish-release generates. The app's files
// are named after their contents, so the page alone decides which release runs: it is stored last.

/** @typedef {Record<string, string>} Release The digest of each file, by its name. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the origin, which other apps and other copies of this site may share.
const CACHE = `devinettes ${SCOPE}`;
const PAGE = "index.html";
const RELEASE = "release.json";
// How long a visit waits for an update before it opens the stored release.
const PATIENCE_MS = 2000;

worker.addEventListener("install", (event) => {
  event.waitUntil(update().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;

  const name = request.url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (name === "" || name === PAGE) {
    const updated = update().catch(() => {}); // Offline, or a broken deployment: keep what works.
    const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    event.waitUntil(updated);
    event.respondWith(Promise.race([updated, timeout]).then(() => storedOrFetched(PAGE, request)));
  } else {
    event.respondWith(storedOrFetched(name, request));
  }
});

/**
 * @param {string} name
 * @param {Request} request
 */
async function storedOrFetched(name, request) {
  const stored = await caches.match(SCOPE + name, { cacheName: CACHE }).catch(() => undefined);
  return stored ?? fetch(request);
}

/** Stores the release that the host has now. Rejects unless all of it arrives intact. */
async function update() {
  const response = await fetch(RELEASE, { cache: "no-store" });
  if (await isAddressReused(response)) {
    await caches.delete(CACHE);
    // Not awaited: during an installation, this waits for the installation to end.
    worker.registration.unregister();
    throw new Error("This address no longer serves a release.");
  }
  /** @type {Release} */
  const release = await response.json();
  if (!release[PAGE]) throw new Error(`${RELEASE} does not describe a release.`);

  // Two tabs may open at once, and one must not remove what the other has just stored.
  await navigator.locks.request(CACHE, () => store(release));
}

/**
 * Whether `trunk serve` or another site has taken this address, which the stored page would hide.
 * @param {Response} response The host's answer for release.json.
 */
async function isAddressReused(response) {
  if (response.headers.has("Development-Server")) return true;
  if (response.status !== 404) return false;
  // A deployment under way lacks release.json too, but its page is this site's or is missing.
  const page = await fetch(SCOPE, { cache: "no-store" });
  return page.ok && !(await page.text()).includes("<title>Devinettes");
}

/** @param {Release} release */
async function store(release) {
  const cache = await caches.open(CACHE);
  /** @type {Release} */
  const previous = (await (await cache.match(RELEASE))?.json()) ?? {};

  const changed = Object.keys(release).filter((name) => release[name] !== previous[name]);
  if (changed.length === 0) return;
  changed.sort((a, b) => Number(a === PAGE) - Number(b === PAGE));
  const files = await Promise.all(changed.map((name) => download(name, release[name])));
  for (const [index, name] of changed.entries()) await cache.put(name, files[index]);
  await cache.put(RELEASE, new Response(JSON.stringify(release)));

  // The previous release's files stay, for a page that opened just before this one was stored.
  for (const request of await cache.keys()) {
    const name = request.url.slice(SCOPE.length);
    if (!(name === RELEASE || name in release || name in previous)) await cache.delete(request);
  }
}

/**
 * The file with this very digest: from the HTTP cache if it is there, else from the host.
 * @param {string} name
 * @param {string} integrity
 */
async function download(name, integrity) {
  const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  // A copy, because some hosts redirect index.html and a redirected response cannot open a page.
  return new Response(await response.blob(), { headers: response.headers });
}
