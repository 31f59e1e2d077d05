// The exercises to program: their files, wherever the site runs, and the page of marks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/host.js";
import { expect, test } from "./support/player.js";

const FRENCH = ["telephone.py", "mystere.py", "campagne.py"];
const ENGLISH = ["phone.py", "mystery.py", "campaign.py"];

const source = (path) => readFileSync(new URL(`../../python/${path}`, import.meta.url), "utf8");

/** Downloads each file of the page, which must be the repository's, under its own name. */
async function expectFiles(page, starters) {
  const paths = ["checker.py", ...starters.map((name) => `starters/${name}`)];
  const links = page.locator("main a[download]");
  await expect(links).toHaveText(["checker.py", ...starters]);
  for (const [index, path] of paths.entries()) {
    const [file] = await Promise.all([page.waitForEvent("download"), links.nth(index).click()]);
    expect(file.suggestedFilename()).toBe(path.split("/").pop());
    expect(readFileSync(await file.path(), "utf8")).toBe(source(path));
  }
}

async function expectFilesInBothLanguages(page) {
  await expectFiles(page, FRENCH);
  await page.getByRole("button", { name: /English/ }).click();
  await expectFiles(page, ENGLISH);
}

test("the files for Thonny follow the language", async ({ page, player }) => {
  await player.open("#/exercises");
  await expect(player.hook("checker")).toHaveText("checker.py");
  await expectFilesInBothLanguages(page);
});

test("a file can be copied", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/exercises");
  await player.button("Copier le texte de checker.py").click();
  await expect(page.getByText("Copié")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(source("checker.py"));
});

test("a file that cannot be had is said to be, until it can", async ({ page, player }) => {
  await page.route("**/checker.py", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await player.open("#/exercises");
  await player.press("checker");
  const alert = page.locator("main").getByRole("alert");
  await expect(alert).toContainText("a échoué");
  await page.unrouteAll();
  await expectFiles(page, FRENCH);
  await expect(alert).toHaveCount(0);
});

test("the files download from the one-file site", async ({ page, player }) => {
  await player.open(`${pathToFileURL(join(DIST, "devinettes.html"))}#/exercises`);
  await expectFilesInBothLanguages(page);
});

test("the page of marks opens where the rules differ, and follows what is typed", async ({
  page,
  player,
}) => {
  await player.open("#/exercises");
  await page.getByRole("link", { name: "Comprendre les marques" }).click();
  await expect(player.hook("check-clue")).toHaveCount(2);
  expect(await player.all("check-clue", "clue")).toEqual(["20202210", "20002210"]);
  await player.hook("check-guess").fill("11111111");
  expect(await player.all("check-clue", "clue")).toEqual(["21222212", "01000010"]);
});
