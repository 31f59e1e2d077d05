// Python in the page: starting it, checking, answering input(), typing, and the memory that it takes.
//
// Chromium can slow the page's own thread, but not a worker's. So in the second column Python
// itself still runs at full speed.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { hook, longestTask, milliseconds, newVisitor, timeUntil } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */

const REPEATS = 5;
const TYPED = "total = total + noter(tel, p)  # une ligne de plus";

/** @param {string} name */
const solution = (name) =>
  readFileSync(new URL(`../../python/solutions/${name}`, import.meta.url), "utf8");

const PHONE = solution("telephone.py");
const PHONE_WITHOUT_CHOOSE = PHONE.replace("def choisir(", "def autre(");
const LONG_PROGRAM = PHONE.repeat(5).split("\n").slice(0, 300).join("\n");
const PRINT_HEAP = "import pyodide_js\nprint(pyodide_js._module.HEAP8.length)";

/** @param {string} state */
const pythonIs = (state) => `${hook("python")}[data-state="${state}"]`;

/**
 * Opens an exercise in a new page load, so that no Python is running.
 * @param {Page} page
 * @param {string} exercise
 * @param {string} program
 */
async function openExercise(page, exercise, program) {
  await page.goto("about:blank");
  await page.goto(`#/exercises/${exercise}`);
  await page.fill(hook("program"), program);
}

/**
 * From the press to the first verdict, in a page that has not started Python.
 * @param {Page} page
 * @param {string} program
 */
async function firstVerdicts(page, program) {
  const times = [];
  // The first turn downloads Python and stores it, and is not counted.
  for (let turn = 0; turn <= REPEATS; turn++) {
    await openExercise(page, "phone", program);
    const verdict = `${hook("step")}[data-result="right"]`;
    times.push((await timeUntil(page, verdict, () => page.click(hook("check-program")))).ms);
    await page.waitForSelector(pythonIs("ready"));
  }
  return times.slice(1);
}

/**
 * From the press to the last verdict, with Python already started.
 * @param {Page} page
 * @param {string} exercise
 * @param {string} program
 * @param {number} rightSteps
 */
async function laterChecks(page, exercise, program, rightSteps) {
  const times = [];
  await openExercise(page, exercise, "");
  for (let turn = 0; turn < REPEATS; turn++) {
    // Checking an empty program takes the earlier verdicts away.
    await page.fill(hook("program"), "");
    await page.click(hook("check-program"));
    await page.waitForSelector(`${pythonIs("ready")} ${hook("step")}[data-result="missing"]`);
    await page.fill(hook("program"), program);
    const done = `${pythonIs("ready")} ${hook("step")}[data-result="right"]`;
    times.push((await timeUntil(page, done, () => page.click(hook("check-program")))).ms);
    const right = await page.locator(`${hook("step")}[data-result="right"]`).count();
    if (right !== rightSteps) throw new Error(`${right} steps of ${exercise} are right.`);
  }
  return times;
}

/**
 * From Enter to the next question, over twenty questions of the phone game.
 * @param {Page} page
 */
async function answers(page) {
  const times = [];
  await openExercise(page, "phone", PHONE);
  await page.click(hook("run-program"));
  // The first question asks who guesses.
  await page.fill(hook("console-entry"), "1");
  await page.keyboard.press("Enter");
  for (let turn = 0; turn < 20; turn++) {
    await page.fill(hook("console-entry"), turn % 4 === 0 ? "01234567" : "123");
    const stopwatch = await page.evaluateHandle(watchNextQuestion);
    await page.keyboard.press("Enter");
    times.push(await stopwatch.evaluate(({ result }) => result));
  }
  return times;
}

/** Runs in the page. The entry's hook may leave and come back within one frame. */
function watchNextQuestion() {
  const text = () => document.querySelector('[data-testid="console"]')?.textContent;
  const before = text();
  /** @type {Promise<number>} */
  const result = new Promise((resolve) => {
    /** @param {Event} event */
    async function start(event) {
      do {
        await new Promise(requestAnimationFrame);
      } while (text() === before || !document.querySelector('[data-testid="console-entry"]'));
      setTimeout(() => resolve(performance.now() - event.timeStamp));
    }
    addEventListener("keydown", start, { capture: true, once: true });
  });
  return { result };
}

/**
 * The longest task while a line is typed in the middle of a long program.
 * @param {Page} page
 */
async function typing(page) {
  const times = [];
  await openExercise(page, "phone", LONG_PROGRAM);
  for (let line = 0; line < 150; line++) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  for (let turn = 0; turn < REPEATS; turn++) {
    times.push(await longestTask(page, () => page.keyboard.type(`\n${TYPED}`, { delay: 40 })));
  }
  return times;
}

/**
 * Python's heap after a check of `program`, and the memory of the browser's page processes.
 * @param {Browser} browser
 * @param {Page} page
 * @param {string} program
 */
async function memory(browser, page, program) {
  await openExercise(page, "phone", program);
  await page.click(hook("check-program"));
  await page.waitForSelector(pythonIs("ready"));
  await page.fill(hook("program"), PRINT_HEAP);
  await page.click(hook("run-program"));
  const heap = await page.locator(hook("console"), { hasText: /\d/ }).textContent();

  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  const largest = Math.max(...sizes.trim().split(/\s+/).map(Number)) * 1024;
  return `${(Number(heap) / 1e6).toFixed(0)} MB; ${(largest / 1e6).toFixed(0)} MB`;
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {number} slowdown
 * @returns {Promise<[string, string][]>}
 */
async function measure(browser, url, slowdown) {
  const { page } = await newVisitor(browser, url, slowdown);
  page.setDefaultTimeout(120_000);
  const withNumpy = `from numpy import array\n${PHONE_WITHOUT_CHOOSE}`;
  const checks = async (/** @type {[string, string, number]} */ ...exercise) =>
    milliseconds(await laterChecks(page, ...exercise));
  try {
    return [
      ["Memory: Python's heap; the page's whole process", await memory(browser, page, PHONE)],
      ["The same with numpy", await memory(browser, page, withNumpy)],
      ["First verdict, Python stored", milliseconds(await firstVerdicts(page, PHONE))],
      ["The same with numpy", milliseconds(await firstVerdicts(page, withNumpy))],
      ["A later check: phone, without `choisir`", await checks("phone", PHONE_WITHOUT_CHOOSE, 5)],
      ["A later check: phone", await checks("phone", PHONE, 6)],
      ["A later check: mystery", await checks("mystery", solution("mystere.py"), 4)],
      ["A later check: campaign", await checks("campaign", solution("campagne.py"), 7)],
      ["An answer to `input()`", milliseconds(await answers(page))],
      ["Longest task while typing in 300 lines", milliseconds(await typing(page))],
    ];
  } finally {
    await page.close();
  }
}

/** @type {import("./measure.js").Part} */
export async function python(browser, url) {
  const fast = await measure(browser, url, 1);
  const slow = await measure(browser, url, 4);
  return [
    ["Median (worst)", "Full speed", "Page slowed 4 times"],
    ...fast.map(([label, figure], index) => [label, figure, slow[index][1]]),
  ];
}
