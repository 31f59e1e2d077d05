// Opening the site on a slow network and a slow processor, beside an empty Yew app.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { REPOSITORY, startHost } from "../../tests/browser/support/host.js";
import { hook, median, milliseconds, newVisitor } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Site, Table } from "./measure.js" */
/** @typedef {Record<string, number>} Visit What one visit measured, by name. */

const ROUNDS = 5;
const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PHONE_SCREEN = { width: 390, height: 844 };
const RUNS = "main:not([data-drawn]) h1";
const GUESS = { keys: "01234567", answer: `${hook("row")}[data-guess="01234567"]` };
/** The ways into the site: what is typed at each, and the element that answers it. */
const DOORS = [
  { name: "`#/phone`", route: "#/phone", ...GUESS },
  { name: "The day's link", route: "#/phone/daily/2026-12-25", ...GUESS },
  {
    name: "A challenge's link",
    route: "#/c/dbfcdfgpqgntvhkh",
    keys: "Mathilde",
    answer: hook("tile"),
  },
];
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
  let isFirstKey = true;
  /** @param {KeyboardEvent} event */
  const markKey = ({ key, timeStamp, isTrusted }) => {
    // The page sends early keys again once the app runs, but the wait began at the player's.
    if (!isTrusted) return;
    if (key === "Enter") performance.mark("enter", { startTime: timeStamp });
    if (!isFirstKey) return;
    isFirstKey = false;
    performance.mark("key", { startTime: timeStamp });
    const look = () => {
      const field = /** @type {HTMLInputElement} */ (document.querySelector("main input:focus"));
      const shown = document.querySelector("main .tile")?.textContent ?? field.value;
      if (shown.startsWith(key)) setTimeout(() => performance.mark("seen"));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  };
  addEventListener("keydown", markKey, true);
}

/**
 * Runs in the page once it has settled. `bytes` counts the files that had arrived when the app ran.
 * @returns {Visit}
 */
function readVisit() {
  const marks = performance.getEntriesByType("mark");
  const downloads = /** @type {PerformanceResourceTiming[]} */ ([
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ]);
  const times = Object.fromEntries(marks.map(({ name, startTime }) => [name, startTime]));
  const arrived = downloads.filter((download) => download.responseEnd <= times.runs);
  return { ...times, bytes: arrived.reduce((sum, download) => sum + download.transferSize, 0) };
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
 * Types as soon as a field has the focus, at a steady pace whatever the page is busy with.
 * @param {Browser} browser
 * @param {string} url
 * @param {(typeof DOORS)[number]} door
 * @returns {Promise<Visit>}
 */
async function typeAt(browser, url, { route, keys, answer }) {
  const page = await slowPhone(browser, url, { ready: "main input:focus", answer });
  const answered = reached(page, "answer");
  await Promise.all([reached(page, "ready"), page.goto(route, { waitUntil: "commit" })]);
  const presses = [...keys, "Enter"].map((key, index) =>
    sleep(index * KEY_INTERVAL_MS).then(() => page.keyboard.press(key)),
  );
  await Promise.all([answered, ...presses]);
  const visit = await page.evaluate(readVisit);
  await page.close();
  // The time that the benchmark itself takes to send its first key is not the page's.
  const typed = visit.ready + visit.seen - visit.key;
  return { ...visit, typed, wait: visit.answer - visit.enter };
}

/**
 * One visitor comes back to a host that drops every connection, and to one that never answers.
 * @param {Browser} browser
 * @param {string} folder
 */
async function returnVisits(browser, folder) {
  let network = "on";
  const host = await startHost(folder, {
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

/**
 * One first visit of each kind.
 * @param {Browser} browser
 * @param {string} url
 */
async function visitEveryWay(browser, url) {
  /** @type {Record<string, Visit>} */
  const visits = {
    home: await firstVisit(browser, url, { ready: 'main a[href="#/phone"]', runs: RUNS }),
    day: await firstVisit(browser, `${url}#/phone/daily`, { runs: hook("game") }),
    mystery: await firstVisit(browser, `${url}#/mystery`, { runs: hook("game") }),
  };
  for (const door of DOORS) visits[door.name] = await typeAt(browser, url, door);
  return visits;
}

/**
 * @param {Browser} browser
 * @param {Site} site
 * @param {Record<string, Visit>[]} rounds What `visitEveryWay` measured on that site.
 * @param {Visit[]} emptyApp
 * @returns {Promise<Table>}
 */
async function tableOf(browser, site, rounds, emptyApp) {
  const { off, hanging } = await returnVisits(browser, site.folder);

  /** @type {(kind: string) => Visit[]} */
  const visitsTo = (kind) => rounds.map((round) => round[kind]);
  /** @type {(visits: Visit[], name: string) => number} */
  const typical = (visits, name) => median(visits.map((visit) => visit[name]));
  /** @type {(visits: Visit[], name: string) => string} */
  const time = (visits, name) => milliseconds(visits.map((visit) => visit[name]));
  /** @type {(visits: Visit[]) => string} */
  const weight = (visits) => `${(typical(visits, "bytes") / 1000).toFixed(0)} kB`;
  /** @type {(visits: Visit[], name: string) => string} */
  const timeAgainstEmptyApp = (visits, name) => {
    const ratio = typical(visits, name) / typical(emptyApp, "runs");
    return `${time(visits, name)}, ${ratio.toFixed(2)} ×`;
  };

  return [
    ["", "Measured"],
    [`The empty app runs (${weight(emptyApp)})`, time(emptyApp, "runs")],
    ["Home shows its links", time(visitsTo("home"), "ready")],
    ["Home runs", timeAgainstEmptyApp(visitsTo("home"), "runs")],
    ["The day's board runs", timeAgainstEmptyApp(visitsTo("day"), "runs")],
    ["Downloaded before the day's board runs", weight(visitsTo("day"))],
    ...DOORS.flatMap(({ name }) => [
      [`${name} shows a key`, timeAgainstEmptyApp(visitsTo(name), "typed")],
      [`${name} answers Enter`, time(visitsTo(name), "wait")],
    ]),
    ["`#/mystery`, which needs both parts, runs", time(visitsTo("mystery"), "runs")],
    ["A return visit runs, offline", time(off, "runs")],
    ["The same, if the network hangs", time(hanging, "runs")],
    ["Everything that a player downloads, Python aside", `${everything(site.folder)} kB`],
  ];
}

/**
 * The gzipped weight of a release in kB, counted as scripts/check-size counts it.
 * @param {string} folder
 */
function everything(folder) {
  const names = Object.keys(JSON.parse(readFileSync(join(folder, "release.json"), "utf8")));
  let bytes = 0;
  for (const name of [...names, "release.json", "service-worker.js"]) {
    if (!name.startsWith("python/")) bytes += gzipSync(readFileSync(join(folder, name))).length;
  }
  return (bytes / 1000).toFixed(0);
}

/** @type {import("./measure.js").Comparison} */
export async function load(browser, sites) {
  const emptyHost = await startHost(EMPTY_APP, { gzip: true });
  const emptyApp = [];
  /** @type {Record<string, Visit>[][]} */
  const roundsBySite = sites.map(() => []);
  // The sites take turns, so that a busy moment of the machine weighs on them all.
  for (let round = 0; round < ROUNDS; round++) {
    emptyApp.push(await firstVisit(browser, emptyHost.url, { runs: "h1" }));
    for (const [index, site] of sites.entries()) {
      roundsBySite[index].push(await visitEveryWay(browser, site.url));
    }
  }
  emptyHost.stop();

  const tables = [];
  for (const [index, site] of sites.entries()) {
    tables.push(await tableOf(browser, site, roundsBySite[index], emptyApp));
  }
  return tables;
}
