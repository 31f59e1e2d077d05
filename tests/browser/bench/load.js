// A first visit, on a slow network and a slow processor.

import { hook, median, milliseconds, newVisitor } from "./measure.js";

const VISITS = 7;
const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PHONE_SCREEN = { width: 390, height: 844 };

/**
 * Runs in the page before its own scripts.
 * @param {string} ready Matches once the app has drawn.
 */
function watchLoad(ready) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(ready)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page once it has settled. */
function readLoad() {
  const time = (/** @type {string} */ name) => performance.getEntriesByName(name)[0].startTime;
  const downloads = /** @type {PerformanceResourceTiming[]} */ ([
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ]);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return {
    bytes: downloads.reduce((sum, download) => sum + download.transferSize, 0),
    paint: time("first-contentful-paint"),
    playable: time("playable"),
    shift: observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0),
  };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} ready
 */
async function firstVisits(browser, url, ready) {
  const visits = [];
  while (visits.length < VISITS) {
    const { page, devTools } = await newVisitor(browser, url, SLOWDOWN);
    await page.setViewportSize(PHONE_SCREEN);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", NETWORK);
    await page.addInitScript(watchLoad, ready);
    await page.goto(url);
    // The worker is registered after the app has drawn, so late shifts are in by then.
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    visits.push(await page.evaluate(readLoad));
    await page.close();
  }
  return [
    `${(median(visits.map((visit) => visit.bytes)) / 1000).toFixed(1)} kB`,
    milliseconds(visits.map((visit) => visit.paint)),
    milliseconds(visits.map((visit) => visit.playable)),
    Math.max(...visits.map((visit) => visit.shift)).toFixed(3),
  ];
}

/** @type {import("./measure.js").Part} */
export async function load(browser, url) {
  return [
    ["Page", "Downloaded", "First paint", "Playable", "Layout shift"],
    ["Home", ...(await firstVisits(browser, url, '#app a[href="#/campaign"]'))],
    ["Phone number", ...(await firstVisits(browser, `${url}#/phone`, hook("entry")))],
  ];
}
