// Opens the site from one whole stored release, and replaces it in the background by another.
//
// examples/release stamps the page and lists the files in release.json. The scripts and the wasm
// are named after their contents, so the page alone decides which release runs: it is stored last.

/** @typedef {Record<string, string>} Digests The digest of each file of a release, by its name. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the origin, which other apps and other copies of this site may share.
const CACHE = `devinettes ${SCOPE}`;
const PAGE = "index.html";
const MANIFEST = "release.json";
const STAMP = /devinettes-release-[0-9a-f]{16}/;

/** @type {Promise<void> | undefined} The latest update, until it ends. */
let updating;

worker.addEventListener("install", (event) => {
  event.waitUntil(update().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;

  const name = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || PAGE;
  event.respondWith(stored(name).then((response) => response ?? fetch(request)));
  if (name === PAGE) event.waitUntil(tryToUpdate());
});

// An open page asks which release the next visit will run: see start.js.
worker.addEventListener("message", (event) => {
  const stamp = (updating ?? tryToUpdate()).then(storedStamp);
  event.waitUntil(stamp.then((stamp) => stamp && event.source?.postMessage(stamp)));
});

/** @param {string} name */
function stored(name) {
  return caches.match(SCOPE + name, { cacheName: CACHE }).catch(() => undefined);
}

async function storedStamp() {
  return (await (await stored(PAGE))?.text())?.match(STAMP)?.[0];
}

/** With no network, or a broken deployment, what works is kept. */
function tryToUpdate() {
  const attempt = update()
    .catch(() => {})
    .then(() => {
      if (updating === attempt) updating = undefined;
    });
  updating = attempt;
  return attempt;
}

/** Stores the release that the host has now. Rejects unless all of it arrives intact. */
async function update() {
  const { page, html } = await hostedPage();
  if (html.match(STAMP)?.[0] === (await storedStamp())) return;

  /** @type {Digests} */
  const digests = await (await fetch(MANIFEST, { cache: "no-store" })).json();
  const names = Object.keys(digests).filter((name) => name !== PAGE);
  // A host may minify the page or add to it, so it is checked by what it loads, not by its digest.
  const code = names.filter((name) => /\.(js|wasm)$/.test(name));
  if (code.length === 0 || !code.every((name) => html.includes(name))) {
    throw new Error(`The page does not go with ${MANIFEST}.`);
  }
  const files = await Promise.all(names.map((name) => download(name, digests[name])));

  // Two tabs may open at once, and one must not remove what the other has just stored.
  await navigator.locks.request(CACHE, async () => {
    if (html.match(STAMP)?.[0] === (await storedStamp())) return;
    const cache = await caches.open(CACHE);
    /** @type {Digests} */
    const previous = (await (await cache.match(MANIFEST))?.json()) ?? {};
    for (const [index, name] of names.entries()) await cache.put(name, files[index]);
    await cache.put(PAGE, page);
    await cache.put(MANIFEST, new Response(JSON.stringify(digests)));

    // The previous release's files stay, for a page that opened just before this one was stored.
    for (const request of await cache.keys()) {
      const name = request.url.slice(SCOPE.length);
      if (!(name === MANIFEST || name in digests || name in previous)) await cache.delete(request);
    }
  });
}

/**
 * This site's page, as the host has it now. If the host shows another site there, or sends its
 * visitors elsewhere, the worker leaves. An error proves neither, and removes nothing.
 */
async function hostedPage() {
  let isTaken = false;
  // Some hosts redirect one of these to the other, or serve only the second.
  for (const address of [SCOPE, PAGE]) {
    // "reload" also refreshes the browser's own cache, which answers once the worker has left.
    const page = await fetch(address, { cache: "reload", redirect: "manual" });
    if (page.status >= 500) throw new Error("The host is out of order.");
    const html = page.ok ? await page.clone().text() : "";
    if (STAMP.test(html)) return { page, html };
    isTaken ||= html !== "" || page.type === "opaqueredirect";
  }
  if (isTaken) {
    await caches.delete(CACHE);
    // Not awaited: during an installation, this waits for the installation to end.
    worker.registration.unregister();
  }
  throw new Error("This address serves no release.");
}

/**
 * The file with this very digest: from the HTTP cache if it is there, else from the host.
 * @param {string} name
 * @param {string} integrity
 */
function download(name, integrity) {
  return fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
}
