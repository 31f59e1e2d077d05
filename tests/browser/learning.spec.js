// What only a browser proves of the pages that teach: work done in slices, and a download.

import { expect, MISSES, SECRET, test } from "./support/player.js";

test("the computer's proposal comes after a search that takes several slices", async ({
  player,
  page,
}) => {
  // Saved after marks that it has yet to answer, as when a tab is closed in mid-search.
  await player.open("#/phone/computer");
  await player.press("settings", "rule-counted", "apply", "start");
  await player.guess("22000000");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("phone-computer")) ?? "";
    const moves = '"moves":"00112233:20202020"';
    localStorage[key] = localStorage[key].replace(/"moves":"[^"]*"/, moves);
  });
  await player.reload();
  expect(await player.all("row", "guess")).toEqual(["00112233"]);
  await player.isIn("playing");
  await expect(player.hook("proposal")).toBeVisible();
});

test("a review ends on its lesson, and a day's game shows its par", async ({ player, page }) => {
  await player.phone();
  await player.guess(MISSES[0], MISSES[0], SECRET);
  await expect(page.locator(".lesson")).toContainText("La ligne 2 répétait la ligne 1");

  await player.open("#/phone/daily");
  await player.guess(...Array(6).fill(MISSES[0]));
  await expect(player.hook("par")).toHaveAttribute("data-value", /^[1-9]$/);
});
