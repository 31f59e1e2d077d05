// How long each page takes to open on a slow phone, with no games on record and with 10,000.

import { hook, milliseconds, newVisitor, timeUntil } from "./measure.js";
import { playAsAPupilOfTheRecords, RECORDS, timeImport } from "./scale.js";

/** @import { Page } from "@playwright/test" */

const VISITS = 3;
const SLOWDOWN = 4;
/** Every visit starts here. It is in the app's second part, and reads no game on record. */
const START = { route: "#/phone/check", shows: hook("check-secret") };
const PAGES = [
  { route: "#/", shows: hook("today") },
  { route: "#/phone/first", shows: hook("entry") },
  { route: "#/phone/daily", shows: hook("entry") },
  { route: "#/puzzles", shows: 'main a[href^="#/puzzles/1/"]' },
  { route: "#/puzzles/today", shows: hook("note") },
  { route: "#/campaign", shows: hook("start") },
  { route: "#/challenge", shows: hook("create") },
  { route: "#/exercises", shows: hook("checker") },
  { route: "#/exercises/phone", shows: hook("program") },
];

/**
 * Loads the site anew, then times what `act` opens.
 * @param {Page} page
 * @param {string} shows
 * @param {() => Promise<unknown>} act
 */
async function timeFirstOpening(page, shows, act) {
  await page.goto("about:blank");
  await page.goto(START.route);
  await page.waitForSelector(START.shows);
  return (await timeUntil(page, shows, act)).ms;
}

/** @param {Page} page */
async function timeEveryPage(page) {
  const openings = PAGES.map(({ route, shows }) => ({
    name: `\`${route}\``,
    shows,
    act: () => page.goto(route).then(() => {}),
  }));
  openings.push({
    name: "The list of players",
    shows: hook("add-player"),
    act: () => page.click(hook("players")),
  });

  /** @type {Record<string, string>} */
  const figures = {};
  for (const { name, shows, act } of openings) {
    const times = [];
    while (times.length < VISITS) times.push(await timeFirstOpening(page, shows, act));
    figures[name] = milliseconds(times);
  }
  await page.close();
  return figures;
}

/** @type {import("./measure.js").Part} */
export async function pages(browser, url) {
  const newcomer = await newVisitor(browser, url, SLOWDOWN);
  const withNone = await timeEveryPage(newcomer.page);

  const regular = await timeImport(browser, url, 1);
  await playAsAPupilOfTheRecords(regular.page);
  await regular.devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const withMany = await timeEveryPage(regular.page);

  return [
    ["First opening of", "No records", `${RECORDS.toLocaleString("en")} records`],
    ...Object.keys(withNone).map((name) => [name, withNone[name], withMany[name]]),
  ];
}
