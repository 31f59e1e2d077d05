// While the app's second part is on its way, or after its download has failed.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chatOfClass } from "./support/class.js";
import { appFile } from "./support/deployment.js";
import { DIST } from "./support/host.js";
import { expect, MISSES, test } from "./support/player.js";
import { visit } from "./support/tour.js";

const SECOND_PART = "**/second-part-*.wasm";
const CHALLENGE = "#/c/dbfcdfgpqgntvhkh";

test.skip(!existsSync(join(DIST, "release.json")), "A development build has one part.");
test.use({ viewport: { width: 390, height: 844 } });

/** Holds the second part back, and returns what lets it through. */
async function holdSecondPart(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(SECOND_PART, (request) => released.then(() => request.continue()));
  return release;
}

const waiting = (page) => page.locator(".waiting:visible");

for (const route of ["#/phone", "#/phone/daily", CHALLENGE]) {
  test(`${route} gives its clues with the first part alone`, async ({ page, player }) => {
    await holdSecondPart(page);
    await player.open(route);
    if (route === CHALLENGE) await player.joinAs("Zoé");
    await player.guess("01234567", "76543210");
    await expect(player.hook("row").first()).toHaveAttribute("data-clue", /^[012]{8}$/);
    await expect(waiting(page)).toHaveCount(0);
  });
}

test("a link to a later page says that it waits, then opens with the focus", async ({
  page,
  player,
}) => {
  const release = await holdSecondPart(page);
  await player.open("");
  await expect(waiting(page)).toHaveCount(0);
  await page.locator('main a[href="#/mystery"]').click();
  await expect(waiting(page)).toHaveText("Chargement…");
  await expect(waiting(page)).toBeInViewport();
  release();
  await expect(player.hook("entry")).toBeFocused();
  await player.guess(50);
});

test("a later page asks for both parts at once, and for each only once", async ({
  page,
  player,
}) => {
  let start;
  const secondPartIsAskedFor = new Promise((resolve) => {
    start = resolve;
  });
  const requests = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && requests.push(request.url()));
  page.on("request", (request) => request.url().includes("second-part") && start());
  await page.route("**/app-*.wasm", (request) =>
    secondPartIsAskedFor.then(() => request.continue()),
  );
  await player.open("#/scores");
  expect(requests.sort().join()).toMatch(/^[^,]*app-[^,]*,[^,]*second-[^,]*,[^,]*shared-[^,]*$/);
});

for (const [hook, opened] of [
  ["settings", "apply"],
  ["players", "rename-player"],
  ["notes", "note"],
  ["hint", "reason"],
]) {
  test(`a press on ${hook} is remembered`, async ({ page, player }) => {
    const release = await holdSecondPart(page);
    await player.phone();
    await player.guess(MISSES[0]);
    await player.press(hook);
    await expect(waiting(page)).toBeInViewport();
    release();
    await expect(player.hook(opened).first()).toBeVisible();
    await expect(waiting(page)).toHaveCount(0);
  });
}

const ACCIDENTS = {
  "is interrupted": (route) => route.abort("connectionreset"),
  "is not found": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "gives a login page": (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in" }),
};

for (const [accident, answer] of Object.entries(ACCIDENTS)) {
  test(`if the download ${accident}, the game goes on and a press tries again`, async ({
    page,
    player,
  }) => {
    await page.route(/(-part-|styles-)/, answer);
    await player.phone();
    await player.guess(...MISSES);
    await player.isIn("lost");

    await page.locator('.bar a[href="#/scores"]').click();
    await expect(waiting(page)).toContainText("n'a pas pu être téléchargée");
    await expect(page.locator("#failure")).toBeHidden();
    await page.unrouteAll();
    await player.button("Réessayer").click();
    await player.sees("played", 1);
    expect((await page.locator("style").allTextContents()).join()).toContain(".class-table");
  });
}

test("after a failure, the next press that needs the second part is enough", async ({
  page,
  player,
}) => {
  await page.route(SECOND_PART, ACCIDENTS["is interrupted"]);
  const failed = page.waitForEvent("console", (message) => message.type() === "warning");
  await player.open("#/phone");
  await failed;
  await page.unrouteAll();
  await page.locator('.bar a[href="#/scores"]').click();
  await player.sees("played", 0);
});

test("a failure that is told over the bar uncovers it again", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.route(SECOND_PART, ACCIDENTS["is interrupted"]);
  await player.open("#/phone");
  await player.press("settings");
  await expect(waiting(page)).toContainText("n'a pas pu être téléchargée");
  await expect(waiting(page)).toHaveCount(0);
  await player.guess(MISSES[0]);
});

test("the exercises' pages are downloaded only when opened, and after a failure too", async ({
  page,
  player,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.open("#/scores");
  expect(requests.filter((url) => url.includes("/python/"))).toEqual([]);

  await page.route("**/exercises.wasm", ACCIDENTS["is interrupted"]);
  await page.goto("#/exercises");
  await expect(waiting(page)).toContainText("n'a pas pu être téléchargée");
  await page.unrouteAll();
  await player.button("Réessayer").click();
  await expect(player.hook("checker")).toBeAttached();
});

test("every hand-in that is opened meanwhile is collected", async ({ page, player }) => {
  const code = await player.setChallenge("phone", 5);
  const [first, second] = chatOfClass(code, 2).match(/#\/r\/\w+/g);
  const release = await holdSecondPart(page);
  await visit(page, first);
  await expect(waiting(page)).toBeVisible();
  await page.goto("#/phone");
  await player.isIn("playing");
  await page.goto(second);
  await expect(waiting(page)).toBeVisible();
  await page.goto("#/phone");
  await player.isIn("playing");
  release();

  await page.goto(`#/class/${code}`);
  await expect(player.hook("class-row")).toHaveCount(2);
});

/** The selectors of `css` that match something in the page, whatever the screen or the pointer. */
function selectorsInUse(page, css) {
  return page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const selectors = (rules) =>
      [...rules].flatMap((rule) => rule.selectorText ?? selectors(rule.cssRules ?? []));
    const withoutStates = (selector) => selector.replace(/::[\w-]+|:hover|:active/g, ":where(*)");
    return selectors(sheet.cssRules).filter((selector) =>
      document.querySelector(withoutStates(selector)),
    );
  }, css);
}

test("what the first part draws needs none of the styles that come later", async ({
  page,
  player,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  const css = readFileSync(join(DIST, appFile(DIST, ".css", "styles")), "utf8");
  await holdSecondPart(page);
  for (const route of ["", "#/phone/first", "#/phone", "#/phone/daily/2026-12-02", CHALLENGE]) {
    await player.open(route);
    expect.soft(await selectorsInUse(page, css), route).toEqual([]);
    if (route.startsWith("#/phone")) {
      await player.guess(MISSES[0].slice(0, await player.hook("tile").count()));
      expect.soft(await selectorsInUse(page, css), `${route}, after a guess`).toEqual([]);
    }
  }
});
