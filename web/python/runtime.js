// Downloads Pyodide and numpy from the site, keeps them for offline use, and starts them.

/**
 * @typedef {object} RuntimeFile An entry of runtime.json, which scripts/fetch-python writes.
 * @property {"pyodide" | "numpy"} part
 * @property {string} name
 * @property {number} bytes
 * @property {number} gzippedBytes
 * @property {string} sha256 In base 64.
 *
 * @typedef {object} Pyodide The little of Pyodide's interface that is used here.
 * @property {{ writeFile(path: string, text: string): void, mkdir(path: string): void }} FS
 * @property {(code: string) => any} runPython
 * @property {(archive: Uint8Array, format: string, options: object) => void} unpackArchive
 */

/** The network or the host did not give a file whole. Another try may work. */
export class DownloadError extends Error {}

const SITE = new URL("../../", location.href);
/** The page gives the runtime's folder as the worker's name. */
const FOLDER = new URL(self.name, SITE);
/** web/service-worker.js answers from this cache, and renews it with each release. */
const CACHE = `devinettes ${SITE} python`;
/** A development build has no digest in its folder's name, so a stored copy could go stale. */
const IS_RELEASE = /-[0-9a-f]{16}\/$/.test(FOLDER.href);
/** @type {Record<string, string>} */
const MEDIA_TYPES = { js: "text/javascript", wasm: "application/wasm" };

/** @param {RuntimeFile} file */
const addressOf = (file) => `${FOLDER}${file.part}/${file.name}`;

/**
 * The runtime's files. There are none if the site was built without Python.
 * @returns {Promise<RuntimeFile[]>}
 */
export async function listFiles() {
  const response = await fetchOrFail("runtime.json");
  if (response.status >= 500) throw new DownloadError("The host is out of order.");
  return response.json().catch(() => []);
}

/**
 * How much there is to download before `part` can start, as a host that compresses sends it.
 * @param {RuntimeFile[]} files
 * @param {RuntimeFile["part"]} part
 */
export async function bytesToDownload(files, part) {
  let total = 0;
  for (const file of files) {
    if (file.part === part && !(await storedCopy(file))) total += file.gzippedBytes;
  }
  return total;
}

/**
 * Starts Python from `files`, with numpy if that is among them.
 * @param {RuntimeFile[]} files
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Pyodide>}
 */
export async function startPython(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.gzippedBytes, 0);
  let done = 0;
  /** @type {Map<string, Blob>} */
  const contents = new Map();
  await Promise.all(
    files.map(async (file) => {
      const blob = await obtain(file, (bytes) => {
        done += (bytes / file.bytes) * file.gzippedBytes;
        onProgress(Math.min(100, Math.round((done / total) * 100)));
      });
      contents.set(addressOf(file), blob);
    }),
  );

  const pyodide = await loadFrom(contents);
  const numpy = contents.get(`${FOLDER}numpy/numpy.whl`);
  if (numpy) {
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    pyodide.unpackArchive(new Uint8Array(await numpy.arrayBuffer()), "zip", { extractDir });
  }
  return pyodide;
}

/**
 * The text of a file beside the worker.
 * @param {string} name
 */
export async function fetchText(name) {
  const response = await fetchOrFail(name);
  if (!response.ok) throw new DownloadError(`${name} is not on the host.`);
  return response.text().catch(failToDownload);
}

/** @param {Map<string, Blob>} contents Each of the runtime's files, by its address. */
async function loadFrom(contents) {
  const indexURL = `${FOLDER}pyodide/`;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]).catch(failToDownload);

  // Pyodide fetches its other files itself. It is given the copies that are already here.
  self.fetch = async (address) => new Response(contents.get(String(address)));
  // If its WebAssembly is too new for the browser, Pyodide only logs a warning and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  const refusal = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const loading = loadPyodide({
    indexURL,
    createPyodideModule,
    jsglobals: Object.create(null),
  });
  return Promise.race([loading, refusal]);
}

/**
 * The stored copy of `file`, or else the host's, which is then stored.
 * @param {RuntimeFile} file
 * @param {(bytes: number) => void} onBytes Told of each piece that arrives.
 */
async function obtain(file, onBytes) {
  const copy = await storedCopy(file);
  if (copy) {
    const blob = await copy.blob();
    onBytes(file.bytes);
    return blob;
  }

  const type = MEDIA_TYPES[file.name.replace(/.*\./, "")];
  const blob = new Blob(await download(file, onBytes).catch(failToDownload), { type });
  if (await isIntact(file, blob)) {
    await store(file, blob);
  } else if (type !== MEDIA_TYPES.js) {
    // A host may minify a script, which then still runs. Any other change is damage.
    throw new DownloadError(`${file.name} is damaged.`);
  }
  return blob;
}

/**
 * @param {RuntimeFile} file
 * @param {(bytes: number) => void} onBytes
 */
async function download(file, onBytes) {
  const response = await fetch(addressOf(file));
  if (!response.ok || !response.body) throw new Error(`${file.name} is not on the host.`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  return pieces;
}

/**
 * @param {RuntimeFile} file
 * @param {Blob} blob
 */
async function isIntact(file, blob) {
  // A site on plain http has no digests, and no cache to spoil.
  if (!self.isSecureContext) return blob.size === file.bytes;
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === file.sha256;
}

/** @param {RuntimeFile} file */
async function storedCopy(file) {
  try {
    return await caches.match(addressOf(file), { cacheName: CACHE });
  } catch {
    // Storage is blocked, or the site is on plain http.
    return undefined;
  }
}

/**
 * @param {RuntimeFile} file
 * @param {Blob} blob
 */
async function store(file, blob) {
  if (!IS_RELEASE) return;
  try {
    await (await caches.open(CACHE)).put(addressOf(file), new Response(blob));
  } catch {
    // Storage is blocked or full. Python runs all the same, and is downloaded again next time.
  }
}

/** @param {string} name */
function fetchOrFail(name) {
  return fetch(name).catch(failToDownload);
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function failToDownload(cause) {
  // A script that arrives, and that this browser cannot read, is not the network's fault.
  if (cause instanceof SyntaxError) throw cause;
  throw new DownloadError(String(cause));
}
