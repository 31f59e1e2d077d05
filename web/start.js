// Starts the WebAssembly app, or shows a message if it cannot run. Then watches for new releases.

/** @param {string} selector An element of index.html, outside the app. */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const reload = () => location.reload();

const HOUR_MS = 3_600_000;

/** @type {Promise<void> | undefined} Ends when the app's second part has arrived, or has failed to. */
let secondPartSettled;

async function startApp() {
  // Without this check, a browser that lacks <dialog> would fail only in the middle of a game.
  if (!window.HTMLDialogElement) throw new Error("This browser has no <dialog>.");
  // Trunk writes this element: see `pattern_script` in Trunk.toml.
  const app = /** @type {HTMLMetaElement} */ (element('meta[name="app"]'));
  const bindings = await import(app.content);
  const firstPart = await bindings.default({ module_or_path: app.dataset.wasm });
  // The app itself reports a failure, and tries again. An app in one part has no such function.
  secondPartSettled = bindings.loadSecondPart?.(firstPart).catch(() => {});
}

/** @param {unknown} error */
function showFailure(error) {
  element("#failure").hidden = false;
  console.error(error);
}

/** The app sets this while it shows a link or data that a newer version may understand. */
const needsUpdate = () => document.querySelector("[data-needs-update]") !== null;

async function followUpdates() {
  // Only a release has a stamp, and plain http has no `serviceWorker`.
  const stamp = document.querySelector('meta[name="release"]')?.getAttribute("content");
  const workers = navigator.serviceWorker;
  if (!stamp || !workers) return;

  // On "check", the worker looks for a new release, then replies with the stamp of the one it holds.
  let checkedAt = 0;
  function check() {
    checkedAt = Date.now();
    workers.controller?.postMessage("check");
  }
  let isOutdated = false;
  workers.onmessage = ({ data }) => {
    isOutdated = data !== stamp;
    if (isOutdated && needsUpdate()) reload();
    else element("#update").hidden = !isOutdated;
  };
  workers.oncontrollerchange = check;
  // The timer lets the app draw the new address first.
  addEventListener("hashchange", () =>
    setTimeout(() => needsUpdate() && (isOutdated ? reload() : check())),
  );
  // Only a visitor who opens the exercises keeps their files for offline use.
  function keepExercises() {
    if (/exercises/i.test(location.hash)) workers.controller?.postMessage("keep-exercises");
  }
  workers.addEventListener("controllerchange", keepExercises);
  addEventListener("hashchange", keepExercises);
  keepExercises();
  // A page that is left open checks again every hour.
  const checkIfDue = () => !document.hidden && Date.now() - checkedAt >= HOUR_MS && check();
  document.addEventListener("visibilitychange", checkIfDue);
  addEventListener("focus", checkIfDue);
  setInterval(checkIfDue, HOUR_MS);
  check();
  await secondPartSettled;
  await workers.register("service-worker.js");
}

element("#failure button").onclick = reload;
element("#update [name=reload]").onclick = reload;
element("#update [name=later]").onclick = () => {
  element("#update").hidden = true;
};

// The service worker comes last, so that its downloads do not slow the app's. The games play
// without it.
startApp().then(followUpdates, showFailure).catch(console.warn);
