// Downloads the second part of the app, and joins it to the first, which is already running.
//
// The release step appends this file to wasm-bindgen's bindings: see xtask/src/release/split.rs.

/** @type {Promise<void> | undefined} The download that is under way, or that has succeeded. */
let secondPartLoading;
/** After a failure, the browser's cache may hold the wrong file, such as a login page. */
let secondPartHasFailed = false;

/**
 * Loads the second part, once. After a failure, the next call tries again.
 * @param {WebAssembly.Exports} firstPart
 */
export function loadSecondPart(firstPart) {
  secondPartLoading ??= joinSecondPart(firstPart).catch((error) => {
    secondPartLoading = undefined;
    secondPartHasFailed = true;
    throw error;
  });
  return secondPartLoading;
}

/** @param {WebAssembly.Exports} firstPart */
async function joinSecondPart(firstPart) {
  const app = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="app"]'));
  /** @type {HTMLMetaElement | null} The one file has none: all its styles are in the page. */
  const laterStyles = document.querySelector('meta[name="later-styles"]');
  const [code, styles] = await Promise.all([
    // Not `instantiateStreaming`, which fails on a host that does not know the type of `.wasm`.
    fetchForSecondPart(app.dataset.secondPart ?? "").then((file) => file.arrayBuffer()),
    laterStyles && fetchForSecondPart(laterStyles.content).then((file) => file.text()),
  ]);
  // The second part writes its own functions and data into the first part's table and memory.
  await WebAssembly.instantiate(code, { __wasm_split: firstPart });
  if (styles) {
    const sheet = document.createElement("style");
    sheet.textContent = styles;
    laterStyles?.after(sheet);
  }
}

/** @param {string} address */
async function fetchForSecondPart(address) {
  const response = await fetch(address, { cache: secondPartHasFailed ? "reload" : "default" });
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${address}.`);
  return response;
}

/**
 * What the app calls to wait for its second part, in the form that `wasm_split_helpers` expects.
 * @param {WebAssembly.Exports} firstPart
 * @param {number} callback The place of a function in the first part's table.
 * @param {number} request Goes back to that function, with whether the part is now there.
 */
export async function answerSecondPartRequest(firstPart, callback, request) {
  let isLoaded = true;
  try {
    await loadSecondPart(firstPart);
  } catch (error) {
    console.warn(error);
    isLoaded = false;
  }
  const functions = /** @type {WebAssembly.Table} */ (firstPart.__indirect_function_table);
  functions.get(callback)(request, isLoaded);
}
