// Opens the site from one whole stored release, and replaces it in the background by another.
//
// xtask/src/release stamps the page and lists the files in release.json. The code and the styles
// are named after their contents, so the page alone decides which release runs: it is stored last.

/** @typedef {Record<string, string>} Digests The digest of each file of a release, by its name. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the origin, which other apps and other copies of this site may share.
const CACHE = `devinettes ${SCOPE}`;
/** The exercises' files, for those who have opened them. web/python/runtime.js adds Python itself. */
const PYTHON_CACHE = `${CACHE} python`;
const PYTHON_PAGE_FOLDER = /python\/page-[0-9a-f]{16}\//;
const PAGE = "index.html";
const MANIFEST = "release.json";
const STAMP = /devinettes-release-[0-9a-f]{16}/;
/** A cache entry that exists while the host shows another page at this address: when that began. */
const TAKEN_SINCE = "taken-since";
/** A school's filter or a login page goes away within a week. A site that took the address stays. */
const WEEK_MS = 7 * 24 * 3_600_000;
/** How long to wait for that other page before opening the stored site instead. */
const HOST_TIMEOUT_MS = 3000;
const CODE = /\.(css|js|wasm)$/;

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
  event.respondWith(answer(request, name));
  if (name === PAGE) event.waitUntil(tryToUpdate());
});

// An open page asks for the exercises to be kept, or which release the next visit will run: see
// start.js.
worker.addEventListener("message", (event) => {
  if (event.data === "keep-exercises") {
    event.waitUntil(storedHtml().then(storeExercises).catch(console.warn));
    return;
  }
  const stamp = (updating ?? tryToUpdate()).then(storedStamp);
  event.waitUntil(stamp.then((stamp) => stamp && event.source?.postMessage(stamp)));
});

/**
 * Answers with the stored file. While another page is at this site's address, asks the host first.
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const [copy, isTaken] = await Promise.all([stored(name), stored(TAKEN_SINCE)]);
  if (!copy) return fetch(request);
  // Only the page is asked for again. A filter would answer for the other files with its own page.
  if (!isTaken || name !== PAGE) return copy;
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, HOST_TIMEOUT_MS));
  const hosted = await Promise.race([fetch(request).catch(() => undefined), tooLate]);
  return hosted && hosted.status < 400 ? hosted : copy;
}

/** @param {string} name */
function stored(name) {
  const cacheName = name.startsWith("python/") ? PYTHON_CACHE : CACHE;
  return caches.match(SCOPE + name, { cacheName }).catch(() => undefined);
}

async function storedHtml() {
  return (await (await stored(PAGE))?.text()) ?? "";
}

async function storedStamp() {
  return (await storedHtml()).match(STAMP)?.[0];
}

/** Updates if it can. With no network, or a broken deployment, the stored release is kept. */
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
  const cache = await caches.open(CACHE);
  await cache.delete(TAKEN_SINCE);
  if (html.match(STAMP)?.[0] === (await storedStamp())) return;

  /** @type {Digests} */
  const digests = await (await fetch(MANIFEST, { cache: "no-store" })).json();
  const names = Object.keys(digests).filter((name) => name !== PAGE);
  // A host may minify the page or add to it, so it is checked by what it loads, not by its digest.
  const code = names.filter((name) => CODE.test(name));
  if (code.length === 0 || !code.every((name) => html.includes(name))) {
    throw new Error(`The page does not go with ${MANIFEST}.`);
  }
  const files = await Promise.all(names.map((name) => download(name, digests[name])));
  // A pupil who had Python offline must have it in the new release too.
  if (await caches.has(PYTHON_CACHE)) {
    await removeExercisesExceptFor(html + (await storedHtml()));
    await storeExercises(html);
  }

  // Two tabs may open at once, and one must not remove what the other has just stored.
  await navigator.locks.request(CACHE, async () => {
    if (html.match(STAMP)?.[0] === (await storedStamp())) return;
    /** @type {Digests} */
    const previous = (await (await cache.match(MANIFEST))?.json()) ?? {};
    for (const [index, name] of names.entries()) {
      const file = files[index];
      await (file ? cache.put(name, file) : cache.delete(name));
    }
    await cache.put(PAGE, page);
    await cache.put(MANIFEST, new Response(JSON.stringify(digests)));

    // The previous release's files stay, for a page that opened just before this one was stored.
    for (const name of await namesIn(cache)) {
      if (!(name === MANIFEST || name in digests || name in previous)) await cache.delete(name);
    }
  });
}

/**
 * Stores the exercises' files of the release whose page is `html`. Pyodide and numpy are stored only
 * if an earlier version of them is. xtask/src/release/python.rs describes the folders.
 * @param {string} html
 */
async function storeExercises(html) {
  const folder = html.match(PYTHON_PAGE_FOLDER)?.[0];
  const listName = `${folder}files.json`;
  if (!folder || (await stored(listName))) return;
  const list = await fetch(listName, { cache: "no-store" });
  // A host that was not given this folder still has the games.
  if (list.status === 404) return;

  /** @type {Digests} */
  const digests = await list.clone().json();
  const cache = await caches.open(PYTHON_CACHE);
  const storedNames = await namesIn(cache);
  const storedFolders = storedNames.map(folderInAnyRelease);
  for (const [name, digest] of Object.entries(digests)) {
    const isWanted = name.startsWith(folder) || storedFolders.includes(folderInAnyRelease(name));
    if (isWanted && !storedNames.includes(name)) {
      const file = await download(name, digest);
      if (file) await cache.put(name, file);
    }
  }
  await cache.put(listName, list);
}

/**
 * Removes the exercises' files of the releases that can no longer be open.
 * @param {string} html The pages of the releases that can.
 */
async function removeExercisesExceptFor(html) {
  const cache = await caches.open(PYTHON_CACHE);
  for (const name of await namesIn(cache)) {
    if (!html.includes(name.split("/")[1])) await cache.delete(name);
  }
}

/**
 * `python/runtime-91c4…/numpy/numpy.whl` gives `python/runtime/numpy/`.
 * @param {string} name
 */
function folderInAnyRelease(name) {
  return name.replace(/-[0-9a-f]{16}/, "").replace(/[^/]*$/, "");
}

/** @param {Cache} cache */
async function namesIn(cache) {
  return (await cache.keys()).map((request) => request.url.slice(SCOPE.length));
}

/**
 * Fetches this site's page from the host. Another page or a redirect means that the address may have
 * been taken over, which is noted. An error does not, since the host may only be down.
 */
async function hostedPage() {
  let isTaken = false;
  // Some hosts redirect one of these to the other, or serve only the second.
  for (const address of [SCOPE, PAGE]) {
    // "reload" also refreshes the browser's own cache, which would otherwise hide a new site.
    const page = await fetch(address, { cache: "reload", redirect: "manual" });
    if (page.status >= 500) throw new Error("The host is out of order.");
    const html = page.ok ? await page.clone().text() : "";
    if (STAMP.test(html)) return { page, html };
    isTaken ||= html !== "" || page.type === "opaqueredirect";
  }
  if (isTaken) await noteAddressIsTaken();
  throw new Error("This address serves no release.");
}

/** Lets the next visits see what has taken the address. After a week, removes the worker. */
async function noteAddressIsTaken() {
  const since = await (await stored(TAKEN_SINCE))?.json();
  if (since === undefined) {
    await (await caches.open(CACHE)).put(TAKEN_SINCE, new Response(String(Date.now())));
  } else if (Date.now() - since > WEEK_MS) {
    await caches.delete(CACHE);
    await caches.delete(PYTHON_CACHE);
    // Not awaited: during an installation, this waits for the installation to end.
    worker.registration.unregister();
  }
}

/**
 * Fetches a file and checks its digest: from the HTTP cache if it is there, else from the host.
 * @param {string} name
 * @param {string} integrity
 */
async function download(name, integrity) {
  try {
    return await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
      fetch(name, { integrity, cache: "reload" }),
    );
  } catch (error) {
    // Some hosts refuse a kind of file, such as .webmanifest. The games need only their code.
    if (CODE.test(name) || (await fetch(name, { cache: "no-store" })).ok) throw error;
    return undefined;
  }
}
