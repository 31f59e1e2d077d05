// The front door, endings, dialogs, and Back.

import { expect, exportOf, MISSES, test } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });

const scroll = (page) => page.evaluate(() => Math.round(window.scrollY));

test("today and the games are on the first screen, with games to resume", async ({
  player,
  page,
}) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.mystery(37);
  await player.guess(50);
  await player.open("#/");
  const links = page.locator(":is(.today, .games) > a, [data-testid=resume]");
  await expect(links).toHaveCount(7);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
});

test("a dialog opens at its top, however long it is", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 300 });
  await player.open("#/campaign");
  await player.button("Comment jouer").click();
  await expect(page.getByRole("dialog").getByRole("heading")).toBeInViewport({ ratio: 1 });
});

test("Back closes a dialog, and the question above it, and then leaves the page", async ({
  player,
  page,
}) => {
  await player.open("#/");
  await player.mystery(37);
  await player.guess(50);
  await player.options({ max: "9" });
  await expect(page.locator("dialog")).toHaveCount(2);
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(player.hook("row")).toHaveCount(1);
  await page.goBack();
  await expect(player.hook("today")).toBeVisible();
});

test("a dialog that was closed costs Back and Forward no press", async ({ player, page }) => {
  await player.open("#/");
  await player.open("#/mystery");
  for (const _ of ["once", "twice"]) {
    await player.press("settings");
    await player.button("Annuler").click();
  }
  await player.open("#/scores");
  for (const [move, hook] of [
    ["goBack", "entry"],
    ["goBack", "today"],
    ["goForward", "entry"],
    ["goForward", "played"],
  ]) {
    await page[move]();
    await expect(player.hook(hook)).toBeVisible();
  }
});

test("Back from a game on record finds the list's page and place", async ({ player, page }) => {
  await player.open("#/scores");
  await player.import(JSON.stringify(exportOf([...Array(25).keys()])));
  await player.press("claim");
  await player.button("Page suivante").click();
  const link = player.hook("record-link").nth(7);
  await link.scrollIntoViewIfNeeded();
  const before = [await link.getAttribute("href"), await scroll(page)];
  expect(before[1]).toBeGreaterThan(0);
  await link.click();
  await player.isIn("won");
  expect(await scroll(page)).toBe(0);
  await page.goBack();
  await expect(link).toHaveAttribute("href", before[0]);
  await expect.poll(() => scroll(page)).toBe(before[1]);
});

test("Quit is away from the key that ended the match, and asks first", async ({ player, page }) => {
  await player.campaign("hard", 50);
  const key = await player.button("Valider").boundingBox();
  await player.match(true, true, true, true);
  const quit = await player.hook("quit").boundingBox();
  expect(quit.x + quit.width).toBeLessThan(key.x);
  await player.press("quit");
  await player.button("Annuler").click();
  await player.isIn("match-over");
  await player.press("quit", "confirm");
  await expect(player.hook("today")).toBeVisible();
  await page.goBack();
  await player.isIn("setup");
});

test("a high score is signed, and its rank leads to the table", async ({ player, page }) => {
  await player.campaign("hard", 50);
  await player.match(true, true, true, true);
  await player.button("Ajouter mon nom").click();
  await player.press("rename-player");
  await player.hook("player-name").fill("Zoé");
  await page.keyboard.press("Enter");
  await expect(player.button("Ajouter mon nom")).toHaveCount(0);
  await page.getByRole("link", { name: /1re place/ }).click();
  await player.reads("Zoé", "score-row");
  await expect(player.hook("score-row")).toBeInViewport({ ratio: 1 });
});

test("the keypad replaces a refused number, its sign included", async ({ player }) => {
  await player.open("#/mystery");
  await player.options({ min: "-50", max: "-10" });
  for (const key of ["3", "0", "Valider", /Changer le signe/, "3", "0"]) {
    await player.button(key).click();
  }
  await expect(player.hook("entry")).toHaveValue("-30");
});

test("giving up tells the secret", async ({ player }) => {
  await player.mystery(37);
  await player.guess(50);
  await player.press("new-game", "confirm");
  await player.reads("Le nombre était 37.");
  await expect(player.hook("secret")).toHaveCount(0);
});
