// Downloads the later parts of the app, and joins them to the first, which is already running.
//
// The release step appends this file to wasm-bindgen's bindings: see xtask/src/release/split.rs.

/** @type {Map<string, Promise<unknown>>} The files that are on their way or in use, by address. */
const loadedFiles = new Map();
/** After a failure, the browser's cache may hold the wrong file, such as a login page. */
let hasFailedBefore = false;

/** @type {(name: string) => HTMLMetaElement | null} */
const metaNamed = (name) => document.querySelector(`meta[name="${name}"]`);

/** @param {WebAssembly.Exports} firstPart */
export async function loadSecondPart(firstPart) {
  const { secondPart = "", sharedPart = "" } = metaNamed("app")?.dataset ?? {};
  await Promise.all([
    loadCode(secondPart, firstPart),
    loadCode(sharedPart, firstPart),
    loadStyles(),
  ]);
}

/**
 * Only the second part asks for this, so the code that the two share is there already.
 * @param {WebAssembly.Exports} firstPart
 */
export async function loadExercises(firstPart) {
  const address = `${metaNamed("python-page")?.content}exercises.wasm`;
  // The one file holds each of the exercises' files in a <meta> that is named after it.
  await loadCode(metaNamed(address)?.content ?? address, firstPart);
}

/**
 * A later part writes its own functions and data into the first part's table and memory.
 * @param {string} address
 * @param {WebAssembly.Exports} firstPart
 */
function loadCode(address, firstPart) {
  // Not `instantiateStreaming`, which fails on a host that does not know the type of `.wasm`.
  return loadOnce(address, async (file) =>
    WebAssembly.instantiate(await file.arrayBuffer(), { __wasm_split: firstPart }),
  );
}

async function loadStyles() {
  const place = metaNamed("later-styles");
  // The one file has all its styles in the page.
  if (!place) return;
  await loadOnce(place.content, async (file) => {
    const sheet = document.createElement("style");
    sheet.textContent = await file.text();
    if (sheet.textContent.trimStart().startsWith("<")) throw new Error("A page came, not styles.");
    place.after(sheet);
  });
}

/**
 * Downloads a file and gives it to `use`, once. After a failure, the next call tries again.
 * @param {string} address
 * @param {(file: Response) => Promise<unknown>} use
 */
function loadOnce(address, use) {
  async function load() {
    try {
      const file = await fetch(address, { cache: hasFailedBefore ? "reload" : "default" });
      if (!file.ok) throw new Error(`The host answered ${file.status} for ${address}.`);
      await use(file);
    } catch (error) {
      loadedFiles.delete(address);
      hasFailedBefore = true;
      throw error;
    }
  }
  if (!loadedFiles.has(address)) loadedFiles.set(address, load());
  return loadedFiles.get(address);
}

/**
 * Makes of `load` the function that `wasm_split_helpers` calls to wait for a part. That crate gives
 * the place of a callback in the first part's table, and a number to hand back to that callback.
 * @param {(firstPart: WebAssembly.Exports) => Promise<void>} load
 * @param {() => WebAssembly.Exports} getFirstPart
 * @returns {(callback: number, request: number) => Promise<void>}
 */
export function asSplitImport(load, getFirstPart) {
  return async (callback, request) => {
    const firstPart = getFirstPart();
    let isLoaded = true;
    try {
      await load(firstPart);
    } catch (error) {
      console.warn(error);
      isLoaded = false;
    }
    const functions = /** @type {WebAssembly.Table} */ (firstPart.__indirect_function_table);
    functions.get(callback)(request, isLoaded);
  };
}
