// Plays the release in the browsers named on the command line. Run by scripts/smoke.

import assert from "node:assert/strict";
import { onPath } from "../support/chromium.js";
import { DIST, startHost } from "../support/host.js";
import { ENTER, eventually, openBrowser } from "./webdriver.js";

/** @import { Browser } from "./webdriver.js" */

/** @type {Record<string, () => Promise<Browser>>} */
const BROWSERS = {
  firefox: () =>
    openBrowser("geckodriver", {
      "moz:firefoxOptions": { args: ["-headless"], binary: onPath("firefox-esr") },
    }),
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

/** @param {Browser} browser */
async function winMysteryByHalving(browser) {
  await read(browser, "game");
  let [lowest, highest, clue] = [1, 100, ""];
  while (clue !== "found") {
    assert.ok(lowest <= highest, "the clues leave no number");
    const middle = Math.floor((lowest + highest) / 2);
    clue = await guess(browser, String(middle));
    if (clue === "higher") lowest = middle + 1;
    if (clue === "lower") highest = middle - 1;
  }
  assert.equal((await read(browser, "game")).state, "won");
}

/** @param {Browser} browser */
async function finishPhoneWithHints(browser) {
  while ((await read(browser, "game")).state === "playing") {
    await browser.click("hint");
    await browser.click("hint");
    await guess(browser, (await read(browser, "suggestion")).value);
  }
  assert.match((await read(browser, "secret")).value, /^\d{8}$/);
  const guesses = (await browser.data("row")).length;
  await eventually(async () => assert.equal((await browser.data("review-row")).length, guesses));
}

/** @param {string} name */
async function smoke(name) {
  const browser = await BROWSERS[name]();
  const host = await startHost(DIST);
  const passed = (/** @type {string} */ step) => console.log(`${name} ${browser.version}: ${step}`);
  try {
    await browser.visit(`${host.url}#/mystery`);
    await winMysteryByHalving(browser);
    passed("won the mystery number");

    const worker = "return navigator.serviceWorker.controller?.state";
    await eventually(async () => assert.equal(await browser.run(worker), "activated"));
    host.stop();
    await browser.visit(`${host.url}#/phone`);
    await finishPhoneWithHints(browser);
    passed("played the phone number offline, with hints and a review");

    await browser.visit(`${host.url}#/scores`);
    assert.equal((await read(browser, "played")).value, "2");
    passed("found both games on record");
  } finally {
    host.stop();
    await browser.close();
  }
}

for (const name of process.argv.slice(2)) await smoke(name);
