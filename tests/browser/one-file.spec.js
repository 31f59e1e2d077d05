// devinettes.html: the whole site, opened from a disk.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/host.js";
import { test as base, expect } from "./support/player.js";
import { playEveryGame, visit } from "./support/tour.js";

const test = base.extend({
  // A copy with nothing beside it.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use, { outputDir }) => {
    const copy = join(outputDir, "clé USB", "devinettes (1).html");
    mkdirSync(join(copy, ".."), { recursive: true });
    copyFileSync(join(DIST, "devinettes.html"), copy);
    await use(pathToFileURL(copy).href);
  },
});

test("every game plays from the one file, which asks for nothing else @one-part", async ({
  page,
  player,
  baseURL,
}) => {
  const others = [];
  page.on("request", (request) => {
    if (![baseURL, "data:"].some((start) => request.url().startsWith(start)))
      others.push(request.url());
  });
  page.on("console", (message) => message.type() === "error" && others.push(message.text()));
  await playEveryGame(page);
  expect(others).toEqual([]);

  await visit(page, "#/phone");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
});

test("a challenge goes by its code and a file, with no link to the disk", async ({
  player,
  page,
  baseURL,
}) => {
  await player.open(`${baseURL}#/challenge`);
  await expect(player.hook("one-file")).toHaveCount(0);
  await player.press("create");
  const code = await player.value("join-code");
  await player.joinAs("Zoé", `${baseURL}#/c/${code}`);
  await player.guess("01234567");
  await player.press("hand-in");
  const file = await player.export(player.button("Enregistrer le fichier"));
  expect(file).toMatch(/^#\/r\/\w+\n$/);
  await expect(player.hook("qr")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText("file:");

  await player.open(`${baseURL}#/class/${code}`);
  await player.import(file);
  await player.reads("1 déjà présent", "notice");
});

base("the teachers' page offers the one file", async ({ player }) => {
  await player.open("#/challenge");
  const downloaded = await player.export(player.hook("one-file"));
  expect(downloaded === readFileSync(join(DIST, "devinettes.html"), "utf8")).toBe(true);
});

test("the index.html of a folder on a disk leads to the one file", async ({ page, player }) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}#/mystery`, { waitUntil: "commit" });
  await player.guess(50);
  await expect(page).toHaveURL(/devinettes\.html#\/mystery$/);
});

test("a page that was saved alone says what to open instead", async ({ page }, { outputDir }) => {
  const saved = join(outputDir, "Devinettes.html");
  copyFileSync(join(DIST, "index.html"), saved);
  await page.goto(pathToFileURL(saved).href);
  const failure = page.locator("#failure");
  await expect(failure).toContainText("Ouvrez devinettes.html", { useInnerText: true });
  await expect(failure).not.toContainText("connexion", { useInnerText: true });
});
