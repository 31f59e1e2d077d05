// The campaign, and its high scores.

import { expect, test } from "./support/player.js";

test("the worked example ends in a tie, whose score survives a reload", async ({ player }) => {
  await player.campaign("medium", 10, "Zoé");
  await player.guess(50, 10);
  await player.isIn("shop");
  await player.sees("score", 400);
  await player.reads("4 essais inutilisés × 100 = 400 points", "game");

  await player.nextRound(70);
  await player.guess(1, 2, 3, 4, 5, 64);
  await player.sees("secret", 70);
  await player.reads("100 − (70 − 64) = 94 points", "game");
  await player.sees("n-max", 120);
  await expect(player.hook("buy-life")).toHaveAttribute("data-price", "180");
  await player.press("buy-life", "buy-shrink");
  await player.reads("Vous n'avez pas assez de points");
  await player.press("buy-life");
  await player.reads("Une seule vie");
  await player.sees("score", 314);

  await player.nextRound(6);
  await player.guess(1, 2, 3, 4, 5, 6);
  await player.nextRound(0);
  await player.sees("tries-left", 7);
  await player.guess(1, 2, 3, 4, 5, 6, 120);
  await player.reads("Égalité", "verdict");
  await player.reads("1re place « En une partie »", "game");
  await player.sees("n-max", 144);

  await player.hasOnRecord(1);
  await player.reload();
  await expect(player.hook("score-row")).toHaveAttribute("data-score", "434");
  await player.reads("Zoé", "score-row");
});

test("a run goes on into the marathon table, and quitting leads home", async ({ player, page }) => {
  await player.campaign("hard", 50);
  await player.match(true, true, true, true);
  await player.reads("Victoire", "verdict");
  await player.press("buy-shrink");
  await player.nextRound(50, "continue");
  await player.sees("n-max", 75);
  await player.match(false, false, false, true);
  await player.reads("Défaite", "verdict");
  await player.press("quit");
  await expect(page).toHaveURL(/#\/$/);

  await player.hasOnRecord(2);
  expect(await player.all("score-row", "score")).toEqual(["1200"]);
  await player.reads("5/8", "marathon-row");
  await player.press("level-easy");
  await expect(player.hook("score-row")).toHaveCount(0);
});

test("an abandoned match is a defeat with no high score", async ({ player }) => {
  await player.campaign("easy", 50, "Zoé");
  await player.guess(50);
  await player.press("new-game", "confirm");
  await player.isIn("setup");
  await expect(player.hook("player")).toHaveValue("Zoé");
  await player.hasOnRecord(1);
  await expect(player.hook("score-row")).toHaveCount(0);
});

test("a name of 21 characters is refused", async ({ player }) => {
  await player.open("#/campaign");
  await player.hook("player").fill("👨‍👩‍👧‍👦".repeat(21));
  await player.press("start");
  await player.reads("20 caractères au plus");
  await player.isIn("setup");
});

for (const name of ["<b>Zoé</b>", "=1+1", "ليلى", "👨‍👩‍👧‍👦".repeat(20), "W".repeat(20)]) {
  test(`the name ${name} is shown as it is, with the layout whole`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.campaign("easy", 50, name);
    await player.match(true, true, true, true);
    await player.hasOnRecord(1);
    await expect(player.hook("score-row").locator("bdi")).toHaveText(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(321);
  });
}
