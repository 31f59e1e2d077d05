// The class page with 300 pupils, each with five rounds.

import { chatOfClass } from "../../tests/browser/support/class.js";
import { hook, milliseconds, newVisitor, timeUntil } from "./measure.js";

const PUPILS = 300;
const VISITS = 5;
const FIRST_ROW = hook("class-row");
const LAST_ROW = `${hook("class-row")}:nth-child(${PUPILS})`;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {number} slowdown
 */
async function measure(browser, url, slowdown) {
  const { page } = await newVisitor(browser, url, slowdown);
  await page.goto("#/challenge");
  await page.selectOption(hook("challenge-rounds"), "5");
  await page.click(hook("create"));
  const code = String(await page.getAttribute(hook("join-code"), "data-value"));
  const chat = chatOfClass(code, PUPILS);
  // Set at once, as a paste is: `fill` takes the browser far longer.
  await page
    .locator(hook("collect"))
    .evaluate((area, value) => Object.assign(area, { value }), chat);
  const collected = await timeUntil(page, FIRST_ROW, () => page.click(hook("collect-apply")));

  const [first, later, whole, sorts] = /** @type {number[][]} */ ([[], [], [], []]);
  while (first.length < VISITS) {
    await page.goto("about:blank");
    // This page reads no record, so the first opening pays for reading them all.
    for (const openings of [first, later, whole]) {
      await page.goto("#/challenge");
      await page.waitForSelector(hook("create"));
      const row = openings === whole ? LAST_ROW : FIRST_ROW;
      openings.push((await timeUntil(page, row, () => page.goto(`#/class/${code}`))).ms);
    }
    for (const direction of ["ascending", "descending"]) {
      const guesses = ".class-table th:nth-child(4)";
      const sorted = `${guesses}[aria-sort="${direction}"]`;
      sorts.push((await timeUntil(page, sorted, () => page.click(`${guesses} button`))).ms);
    }
  }
  await page.close();
  return [`${collected.ms.toFixed(0)} ms`, ...[first, later, whole, sorts].map(milliseconds)];
}

/** @type {import("./measure.js").Part} */
export async function classPage(browser, url) {
  const [full, slow] = [await measure(browser, url, 1), await measure(browser, url, 4)];
  const names = [
    "Collecting the pasted chat",
    "First opening",
    "Later opening",
    "Later opening, until the last row",
    "Sorting",
  ];
  return [
    [`${PUPILS} pupils, 5 rounds each`, "Full speed", "Processor / 4"],
    ...names.map((name, index) => [name, full[index], slow[index]]),
  ];
}
