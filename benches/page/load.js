// Opening the site on a slow network and a slow processor, beside an empty Yew app.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST, REPOSITORY, startHost } from "../../tests/browser/support/host.js";
import { hook, median, milliseconds, newVisitor } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {Record<string, number>} Visit What one visit measured, by name. */

const ROUNDS = 7;
const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PHONE_SCREEN = { width: 390, height: 844 };
const HOME = { ready: 'main a[href="#/campaign"]', runs: "main:not([data-drawn]) h1" };
const BOARD = { ready: "main input:focus", runs: hook("game") };
const GUESS = "01234567";
const KEY_INTERVAL_MS = 250;
/** Where scripts/bench-page builds benches/empty-app. */
const EMPTY_APP = join(REPOSITORY, "target/empty-app");

/**
 * Runs in the page before its own scripts. Marks the end of the first frame in which each selector
 * matches something visible, and tells the benchmark through the console.
 * @param {Record<string, string>} selectors By the name of their mark.
 */
function markFrames(selectors) {
  for (const [name, selector] of Object.entries(selectors)) {
    const look = () => {
      if (!document.querySelector(selector)?.checkVisibility()) return requestAnimationFrame(look);
      // A timer set during a frame fires once that frame is laid out and painted.
      return setTimeout(() => console.debug(performance.mark(name).name));
    };
    requestAnimationFrame(look);
  }
  /** @param {KeyboardEvent} event */
  const markEnter = ({ key, timeStamp, isTrusted }) => {
    // The page sends an early Enter again once the app runs, but the wait began at the player's.
    if (key === "Enter" && isTrusted) performance.mark("enter", { startTime: timeStamp });
  };
  addEventListener("keydown", markEnter, true);
}

/**
 * Runs in the page once it has settled.
 * @returns {Visit}
 */
function readVisit() {
  const marks = performance.getEntriesByType("mark");
  const downloads = /** @type {PerformanceResourceTiming[]} */ ([
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ]);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return {
    ...Object.fromEntries(marks.map(({ name, startTime }) => [name, startTime])),
    bytes: downloads.reduce((sum, download) => sum + download.transferSize, 0),
    shift: observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0),
  };
}

/**
 * @param {Page} page
 * @param {string} mark
 */
const reached = (page, mark) => page.waitForEvent("console", (line) => line.text() === mark);

/**
 * A new visitor, on a slow phone.
 * @param {Browser} browser
 * @param {string} url
 * @param {Record<string, string>} selectors For `markFrames`.
 */
async function slowPhone(browser, url, selectors) {
  const { page, devTools } = await newVisitor(browser, url, SLOWDOWN);
  await page.setViewportSize(PHONE_SCREEN);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(markFrames, selectors);
  return page;
}

/**
 * @param {Page} page
 * @param {string} url
 */
async function visitUntilRunning(page, url) {
  await Promise.all([reached(page, "runs"), page.goto(url)]);
  // Leaves time for a late layout shift.
  await sleep(500);
  return page.evaluate(readVisit);
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {Record<string, string>} selectors
 */
async function firstVisit(browser, url, selectors) {
  const page = await slowPhone(browser, url, selectors);
  const visit = await visitUntilRunning(page, url);
  await page.close();
  return visit;
}

/**
 * Types a guess as soon as it can be typed, at a steady pace whatever the page is busy with.
 * @param {Browser} browser
 * @param {string} url
 * @returns {Promise<Visit>}
 */
async function firstGuess(browser, url) {
  const page = await slowPhone(browser, url, { ...BOARD, clue: hook("row") });
  const answered = reached(page, "clue");
  await Promise.all([reached(page, "ready"), page.goto("#/phone", { waitUntil: "commit" })]);
  const presses = [...GUESS, "Enter"].map((key, index) =>
    sleep(index * KEY_INTERVAL_MS).then(() => page.keyboard.press(key)),
  );
  await Promise.all([answered, ...presses]);
  assert.equal(await page.getAttribute(hook("row"), "data-guess"), GUESS);
  const visit = await page.evaluate(readVisit);
  await page.close();
  return { ...visit, wait: visit.clue - visit.enter };
}

/**
 * One visitor comes back to a host that drops every connection, and to one that never answers.
 * @param {Browser} browser
 */
async function returnVisits(browser) {
  let network = "on";
  const host = await startHost(DIST, {
    gzip: true,
    intercept(request, _response, next) {
      if (network === "on") next();
      if (network === "off") request.socket.destroy();
    },
  });
  const page = await slowPhone(browser, host.url, { runs: hook("game") });
  await visitUntilRunning(page, "#/phone");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  /** @type {Record<string, Visit[]>} */
  const visits = { off: [], hanging: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (network of Object.keys(visits)) {
      await page.goto("about:blank");
      host.hangUp();
      visits[network].push(await visitUntilRunning(page, "#/phone"));
    }
  }
  await page.close();
  host.stop();
  return visits;
}

/** @type {import("./measure.js").Part} */
export async function load(browser, url) {
  const emptyApp = await startHost(EMPTY_APP, { gzip: true });
  const [empty, home, phone, guesses] = /** @type {Visit[][]} */ ([[], [], [], []]);
  // In turn, so that a busy moment of the machine weighs on them all.
  for (let round = 0; round < ROUNDS; round++) {
    empty.push(await firstVisit(browser, emptyApp.url, { runs: "h1" }));
    home.push(await firstVisit(browser, url, HOME));
    phone.push(await firstVisit(browser, `${url}#/phone`, BOARD));
    guesses.push(await firstGuess(browser, url));
  }
  emptyApp.stop();
  const { off, hanging } = await returnVisits(browser);

  /** @type {(visits: Visit[], name: string) => number} */
  const typical = (visits, name) => median(visits.map((visit) => visit[name]));
  /** @type {(visits: Visit[], name: string) => string} */
  const time = (visits, name) => milliseconds(visits.map((visit) => visit[name]));
  /** @type {(visits: Visit[]) => string} */
  const weight = (visits) => `${(typical(visits, "bytes") / 1000).toFixed(1)} kB`;
  /** @type {(time: number, visits: Visit[]) => string} */
  const share = (time, visits) => `${(time / typical(visits, "runs")).toFixed(2)} ×`;
  const shift = Math.max(...[...home, ...phone].map((visit) => visit.shift));
  const typable = typical(phone, "ready");

  return [
    ["Measure", "Time", "Beside it"],
    ["Empty Yew app, until it runs", time(empty, "runs"), weight(empty)],
    ["Home, until its links show", time(home, "ready"), ""],
    ["Home, until the app runs", time(home, "runs"), weight(home)],
    [
      "Phone number, until a digit can be typed",
      time(phone, "ready"),
      `${share(typable, empty)} the empty app's start, ${share(typable, phone)} this app's`,
    ],
    ["Phone number, until the app runs", time(phone, "runs"), weight(phone)],
    ["Phone number, from the first Enter to its clue", time(guesses, "wait"), ""],
    ["Return visit with the network off, until the app runs", time(off, "runs"), ""],
    [
      "Return visit with the network hanging",
      time(hanging, "runs"),
      `${share(typical(hanging, "runs"), off)} the same with the network off`,
    ],
    ["Layout shift, on the worst first visit", "", shift.toFixed(3)],
  ];
}
