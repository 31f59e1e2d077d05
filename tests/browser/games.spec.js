// Each game, once from start to end through its hooks. What a key or a button does in every other
// case is tested natively, in src/games and src/ui/pages.

import { expect, MISSES, SECRET, test } from "./support/player.js";

test("a phone game is helped, won and reviewed", async ({ player, page }) => {
  await player.phone();
  await player.sees("numbers-left", 100_000_000);
  await player.guess("49 16 78 13");
  expect(await player.all("row", "clue")).toEqual(["20202210"]);
  await expect(player.hook("entry")).toHaveValue("");
  expect((await page.content()).replace(/\s|&nbsp;/g, "")).not.toContain(SECRET);

  await player.press("notes");
  await player.button(/^Masquer les chiffres/).click();
  // Three absent digits in seven places, all but the 1 in the other, and four misplaced digits.
  await expect(page.locator("[data-testid=note][data-hidden]")).toHaveCount(3 * 7 + 9 + 4);
  await player.press("hint", "hint", "suggestion");
  await expect(player.hook("entry")).toHaveValue(await player.value("suggestion"));

  await player.guess(MISSES[0], SECRET);
  await player.isIn("won");
  await player.sees("secret", SECRET);
  await expect(player.hook("review-row").nth(1)).toContainText(/Essai inutile.*ligne.1/);
});

test("options ask before a game is lost, and outlive a change of mind", async ({
  player,
  page,
}) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.press("settings", "apply");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(player.hook("entry")).toBeFocused();

  await player.press("settings", "rule-counted");
  await page.getByText("Sur mesure").click();
  await player.choose("Nombre de chiffres", "4");
  await page.getByLabel("Mode strict").check();
  await player.press("apply");
  await page.keyboard.press("Escape");
  await expect(player.hook("rule-counted")).toBeChecked();
  await player.press("apply", "confirm");
  await player.sees("numbers-left", 10_000);
  await player.reads("Règle de Motus, 4 chiffres, mode strict", "game");
  await player.hasOnRecord(1);
});

test("a mystery game takes its options, or says what is wrong with them", async ({
  player,
  page,
}) => {
  await player.open("#/mystery");
  await player.options({ min: "7", max: "7" });
  await expect(page.getByRole("dialog")).toContainText("plus petit que le maximum");
  await player.hook("min").fill("−1 000");
  await player.hook("limit").fill("2");
  await player.rig(0);
  await page.keyboard.press("Enter");
  await player.sees("tries-left", 2);
  await player.button(/Changer le signe/).click();
  await page.keyboard.type("5\n5\n");
  await player.isIn("lost");
  expect(await player.all("row", "guess")).toEqual(["-5", "5"]);
  await player.sees("secret", -1000);
});

test("the computer finds a mystery number, and points at a lie", async ({ player, page }) => {
  await player.open("#/mystery/computer");
  await page.keyboard.type("\n\n232222");
  await player.isIn("contradiction");
  await expect(page.locator("[data-blamed] b")).toHaveText(["25", "26"]);
  await player.press("take-back", "answer-found");
  await player.sees("secret", 26);
  await player.press("new-game");
  await player.isIn("setup");
});

test("the computer's phone guesses are marked, checked and corrected", async ({ player, page }) => {
  await player.open("#/phone/computer");
  await player.press("start");
  const tiles = player.hook("proposal").getByRole("button");
  for (const place of [0, 2, 2]) await tiles.nth(place).click();
  await page.keyboard.press("Enter");
  await expect(player.hook("row")).toHaveAttribute("data-clue", "10200000");
  await player.guess("00000000");
  await player.isIn("contradiction");

  await player.hook("row").first().getByRole("button").nth(0).click();
  expect(await player.all("row", "clue")).toEqual(["20200000", "00000000"]);
  await player.button("Vérifier mes marques").click();
  await page.getByLabel("Votre numéro").pressSequentially(`${SECRET}\n`);
  await expect(page.getByRole("dialog")).toContainText(
    "Ligne 1, case 1 : le 0 doit avoir la marque 0",
  );
  await player.button("Corriger ces marques").click();
  await player.isIn("playing");
  await player.press("answer-found");
  await player.isIn("won");
});

test("the campaign's worked example ends in a tie, on record", async ({ player, page }) => {
  await player.campaign("medium", 10, "Zoé");
  await player.guess(50, 10);
  await player.sees("score", 400);
  await player.nextRound(70);
  await page.keyboard.type("1\n2\n3\n4\n5\n64\n");
  await player.reads("100 − (70 − 64) = 94 points", "game");
  await player.press("buy-life", "buy-shrink");
  await player.reads("Vous n'avez pas assez de points");
  await player.sees("score", 314);

  await player.nextRound(6);
  await page.keyboard.type("1\n2\n3\n4\n5\n6\n");
  await player.nextRound(0);
  await page.keyboard.type("1\n2\n3\n4\n5\n6\n120\n");
  await player.reads("Égalité", "verdict");
  await player.sees("n-max", 144);
  await player.press("quit", "confirm");
  await expect(page).toHaveURL(/#\/$/);
  await player.hasOnRecord(1);
  await expect(player.hook("score-row")).toHaveAttribute("data-score", "434");
  await player.reads("Zoé", "score-row");
});

test("any name is shown as it is, with the layout whole", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("#/campaign");
  await player.rename("W".repeat(41));
  await expect(page.getByRole("dialog")).toContainText("caractères au plus");
  await page.keyboard.press("Escape");

  const name = `<b>Zoé</b>=1+1ليلى${"👨‍👩‍👧‍👦".repeat(2)}`;
  await player.campaign("hard", 50, name);
  await player.match(true, true, true, true);
  await player.hasOnRecord(1);
  await expect(player.hook("score-row").locator("bdi")).toHaveText(name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(321);
});
