// Starts the WebAssembly app, or shows why the page is not a game.
// No `?.` or `??` here: a browser that cannot parse this script cannot show the message.

const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
const reload = /** @type {HTMLElement} */ (failure.querySelector("button"));
reload.addEventListener("click", () => location.reload());

async function startApp() {
  // Trunk writes this element: see `pattern_script` in Trunk.toml.
  const app = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="app"]'));
  const bindings = await import(app.content);
  await bindings.default({ module_or_path: app.dataset.wasm });
}

function keepForOffline() {
  // Only a release has a manifest and a worker; plain http has no `serviceWorker`.
  if (document.querySelector('link[rel="manifest"]') && navigator.serviceWorker) {
    return navigator.serviceWorker.register("service-worker.js");
  }
}

/** @param {unknown} error */
function showFailure(error) {
  failure.hidden = false;
  console.error(error);
}

// The worker comes last, to leave the network to the app. The games play without it.
startApp().then(keepForOffline, showFailure).catch(console.warn);
