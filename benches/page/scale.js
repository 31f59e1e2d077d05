// The site with 10,000 games on record, beside the same with none.

import { hook, median, milliseconds, newVisitor, timeUntil } from "./measure.js";
import { exportFiles, phoneNumber } from "./records.js";

/** @import { Browser, Page } from "@playwright/test" */

export const RECORDS = 10_000;
const VISITS = 5;
const TRIES = 6;
const MANY_FILES = 200;
const IMPORTS = 3;

/** Runs in the page: the share of localStorage in use, found by filling the rest. */
function shareOfQuota() {
  const size = () => Object.entries(localStorage).flat().join("").length;
  const used = size();
  let room = 0;
  for (let step = 2 ** 24; step >= 1; step /= 2) {
    try {
      localStorage.setItem("filler", "x".repeat(room + step));
      room += step;
    } catch {
      // Too much: try half.
    }
  }
  const quota = size();
  localStorage.removeItem("filler");
  return used / quota;
}

/**
 * Loads the page, loses a phone game, then opens the scores twice.
 * @param {Page} page
 */
async function timeVisit(page) {
  await page.goto("about:blank");
  await page.goto("#/phone");
  const moves = [];
  for (let left = TRIES - 1; left >= 0; left--) {
    await page.fill(hook("entry"), phoneNumber(`guess ${left}`));
    const played = left > 0 ? `${hook("tries-left")}[data-value="${left}"]` : hook("secret");
    moves.push((await timeUntil(page, played, () => page.keyboard.press("Enter"))).ms);
  }
  await page
    .locator(hook("review-row"))
    .nth(TRIES - 1)
    .waitFor({ state: "attached" });
  await page.click(hook("new-game"));

  const scores = [];
  while (scores.length < 2) {
    scores.push((await timeUntil(page, hook("played"), () => page.goto("#/scores"))).ms);
    await page.goto("#/phone");
    await page.waitForSelector(hook("entry"));
  }
  return { moves, scores };
}

/** @param {{ moves: number[], scores: number[] }[]} visits */
function summary(visits) {
  return {
    "A guess": milliseconds(visits.flatMap(({ moves }) => moves.slice(0, -1))),
    "The guess that ends a game": milliseconds(visits.flatMap(({ moves }) => moves.slice(-1))),
    "Scores page, first opening": milliseconds(visits.map(({ scores }) => scores[0])),
    "Scores page, later opening": milliseconds(visits.map(({ scores }) => scores[1])),
  };
}

/**
 * Imports the records, split into `count` files, as a new visitor.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} count
 */
export async function timeImport(browser, url, count) {
  const { page, devTools } = await newVisitor(browser, url);
  await page.goto("#/scores");
  await page.waitForSelector(hook("played"));
  const files = exportFiles(RECORDS, count).map((buffer, index) => {
    return { name: `${index}.json`, mimeType: "application/json", buffer };
  });
  const { ms } = await timeUntil(page, `${hook("played")}[data-value="${RECORDS}"]`, () =>
    page.setInputFiles(hook("import"), files),
  );
  return { page, devTools, ms };
}

/**
 * Claims the games of one imported pupil, so that the pages have statistics to work out.
 * @param {Page} page On the scores page, after an import.
 */
export async function playAsAPupilOfTheRecords(page) {
  await page.selectOption(hook("viewed-player"), { index: 1 });
  await page.click(hook("claim"));
}

/** @type {import("./measure.js").Part} */
export async function scale(browser, url) {
  const [one, many] = /** @type {number[][]} */ ([[], []]);
  while (many.length < IMPORTS) {
    for (const times of [one, many]) {
      const { page, ms } = await timeImport(browser, url, times === one ? 1 : MANY_FILES);
      times.push(ms);
      await page.close();
    }
  }

  const { page } = await timeImport(browser, url, 1);
  const share = await page.evaluate(shareOfQuota);
  await playAsAPupilOfTheRecords(page);

  // In turns, so that a change in the machine's load falls on both alike.
  const newcomer = (await newVisitor(browser, url)).page;
  const [empty, full] = /** @type {Awaited<ReturnType<typeof timeVisit>>[][]} */ ([[], []]);
  while (full.length < VISITS) {
    empty.push(await timeVisit(newcomer));
    full.push(await timeVisit(page));
  }
  await Promise.all([newcomer.close(), page.close()]);
  const without = Object.values(summary(empty));
  const times = Object.entries(summary(full));

  return [
    ["", "No records", `${RECORDS.toLocaleString("en")} records`],
    ...times.map(([name, time], index) => [name, without[index], time]),
    ["Importing them in one file", "", milliseconds(one)],
    [`Importing them in ${MANY_FILES} files`, "", milliseconds(many)],
    ["Ratio of those two medians", "", (median(many) / median(one)).toFixed(2)],
    ["Share of the storage quota", "", `${(100 * share).toFixed(0)}%`],
  ];
}
