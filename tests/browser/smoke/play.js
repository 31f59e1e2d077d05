// Plays the release in the browsers named on the command line. Run by scripts/smoke.

import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onPath } from "../support/chromium.js";
import { DIST, startHost } from "../support/host.js";
import { ENTER, eventually, openBrowser } from "./webdriver.js";

/** @import { Browser } from "./webdriver.js" */

/** @type {Record<string, () => Promise<Browser>>} */
const BROWSERS = {
  firefox: () =>
    openBrowser("geckodriver", {
      // The first step holds the app back, so a visit must not wait for every download.
      pageLoadStrategy: "eager",
      "moz:firefoxOptions": { args: ["-headless"], binary: onPath("firefox-esr") },
    }),
  // With "eager", WebKit's driver can hang on a command that comes just before the page's load event.
  webkit: () => openBrowser("WebKitWebDriver", {}),
};

/**
 * The `data-*` attributes of an element, once it is there.
 * @param {Browser} browser
 * @param {string} hook
 */
async function read(browser, hook) {
  await eventually(async () => assert.ok((await browser.data(hook)).length, `no ${hook}`));
  return (await browser.data(hook))[0];
}

/**
 * Types a guess, and returns its clue.
 * @param {Browser} browser
 * @param {string} text
 */
async function guess(browser, text) {
  const played = (await browser.data("row")).length;
  await browser.type("entry", text + ENTER);
  await eventually(async () => assert.equal((await browser.data("row"))[played]?.guess, text));
  return (await browser.data("row"))[played].clue;
}

/**
 * @param {Browser} browser
 * @param {string} state
 */
const reach = (browser, state) =>
  eventually(async () => assert.equal((await read(browser, "game")).state, state));

/**
 * @param {Browser} browser
 * @param {number} lowest
 */
async function findByHalving(browser, lowest) {
  await reach(browser, "playing");
  let [highest, clue] = [100, ""];
  while (clue !== "found") {
    assert.ok(lowest <= highest, "the clues leave no number");
    const middle = Math.floor((lowest + highest) / 2);
    clue = await guess(browser, String(middle));
    if (clue === "higher") lowest = middle + 1;
    if (clue === "lower") highest = middle - 1;
  }
}

/** @param {Browser} browser */
async function finishPhoneWithHints(browser) {
  await reach(browser, "playing");
  while ((await read(browser, "game")).state === "playing") {
    await browser.click("hint");
    await browser.click("hint");
    await guess(browser, (await read(browser, "suggestion")).value);
  }
  assert.match((await read(browser, "secret")).value, /^\d{8}$/);
  const guesses = (await browser.data("row")).length;
  await eventually(async () => assert.equal((await browser.data("review-row")).length, guesses));
}

/**
 * A teacher sets a challenge; a pupil joins it by its code, plays and hands in.
 * @param {Browser} browser
 * @param {string} site
 */
async function giveALesson(browser, site) {
  await browser.visit(`${site}#/challenge`);
  await browser.type("challenge-title", `4e B${ENTER}`);
  const code = (await read(browser, "join-code")).value;
  await browser.visit(site);
  await browser.type("join", code.toUpperCase() + ENTER);
  await browser.type("player", `Zoé${ENTER}`);
  // The games played so far are hers.
  await browser.click("confirm");
  await finishPhoneWithHints(browser);
  const guesses = String((await browser.data("row")).length);
  await browser.click("hand-in");
  await browser.visit((await read(browser, "hand-in-link")).value);
  const row = await read(browser, "class-row");
  assert.deepEqual([row.name, row.guesses], ["Zoé", guesses]);
}

/**
 * Checks a program, then plays it in the console. Each use of it starts Python and numpy afresh.
 * @param {Browser} browser
 * @param {string} site
 */
async function programInPython(browser, site) {
  const program = `from numpy import sign
def comparer(secret, essai): return int(sign(secret - essai))
print(comparer(7, int(input())) * 42)`;
  /** @param {string} state */
  const pythonIs = (state) =>
    eventually(async () => assert.equal((await read(browser, "python")).state, state), 120_000);

  await browser.visit(`${site}#/exercises/mystery`);
  await browser.click("program");
  await browser.run("document.activeElement.select()");
  await browser.press(program.replaceAll("\n", ENTER));
  await browser.click("check-program");
  await pythonIs("ready");
  const results = (await browser.data("step")).map(({ result }) => result);
  assert.deepEqual(results, ["right", "missing", "missing", "missing"]);

  await browser.click("run-program");
  await browser.type("console-entry", `9${ENTER}`);
  await pythonIs("ready");
  const output = "return document.querySelector('[data-testid=console]').textContent";
  assert.equal(await browser.run(output), "9\n-42\n");
}

/** @param {string} name */
async function smoke(name) {
  const browser = await BROWSERS[name]();
  const wasm = new EventTarget();
  const isLetThrough = once(wasm, "go");
  const host = await startHost(DIST, {
    intercept: (request, _response, next) =>
      request.path.endsWith(".wasm") ? isLetThrough.then(() => next()) : next(),
  });
  const passed = (/** @type {string} */ step) => console.log(`${name} ${browser.version}: ${step}`);
  try {
    await browser.visit(`${host.url}#/phone/daily`);
    await browser.press(`01234567${ENTER}`);
    wasm.dispatchEvent(new Event("go"));
    assert.equal((await read(browser, "row")).guess, "01234567");
    passed("played a guess that was typed before the app ran");

    await browser.visit(`${host.url}#/mystery`);
    await findByHalving(browser, 1);
    await reach(browser, "won");
    passed("won the mystery number");

    const worker = "return navigator.serviceWorker.controller?.state";
    await eventually(async () => assert.equal(await browser.run(worker), "activated"));
    await programInPython(browser, host.url);
    passed("wrote, checked and ran a Python program with numpy");

    host.stop();
    await programInPython(browser, host.url);
    passed("did so again offline");

    await browser.visit(`${host.url}#/phone`);
    await finishPhoneWithHints(browser);
    passed("played the phone number offline, with hints and a review");

    await browser.visit(`${host.url}#/campaign`);
    await browser.click("level-easy");
    await browser.click("start");
    await findByHalving(browser, 0);
    await reach(browser, "shop");
    passed("won a round of the campaign");

    await browser.visit(`${host.url}#/puzzles/1/1`);
    await browser.type("entry", `8549${ENTER}`);
    await reach(browser, "won");
    passed("solved the first puzzle");

    await giveALesson(browser, host.url);
    passed("set a challenge, played it and read its table");

    await browser.visit(`${host.url}#/scores`);
    assert.equal((await read(browser, "played")).value, "4");
    passed("found the four finished games on record");

    const oneFile = pathToFileURL(join(DIST, "devinettes.html"));
    await browser.visit(`${oneFile}#/phone`);
    await finishPhoneWithHints(browser);
    await browser.visit(`${oneFile}#/scores`);
    assert.equal((await read(browser, "played")).value, "1");
    passed("played from the one file, which kept the game");
  } finally {
    host.stop();
    await browser.close();
  }
}

for (const name of process.argv.slice(2)) await smoke(name);
