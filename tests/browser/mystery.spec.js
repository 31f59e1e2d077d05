// The mystery number, with the player guessing.

import { expect, test } from "./support/player.js";

test("a game is won, and reviewed by its worst cases", async ({ player, page }) => {
  await player.mystery(37);
  await player.guess(50);
  await player.reads("C'est plus petit !");
  await player.guess("+010");
  await player.reads("C'est plus grand !");
  await player.guess(70, 37);
  await player.reads("Bravo ! Vous avez trouvé en 4 coups !");
  await player.sees("secret", 37);
  for (const text of ["avec le milieu (25)", "déjà exclu", "La chance vous a aidé"]) {
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("running out of tries loses, and reveals the secret", async ({ player }) => {
  await player.open("#/mystery");
  await player.rig(0);
  await player.options({ min: "−1 000", max: "1000", limit: "2" });
  await player.sees("tries-left", 2);
  await player.button(/Changer le signe/).click();
  await player.page.keyboard.type("5\n5\n");
  expect(await player.all("row", "guess")).toEqual(["-5", "5"]);
  await player.isIn("lost");
  await player.sees("secret", -1000);
});

test("a bad entry gets its cause and costs nothing", async ({ player }) => {
  await player.mystery(37);
  const causes = { 101: "de 1 à 100", "4,5": "entier", "1,000": "ambigu", "4 2": "espace" };
  for (const [text, cause] of Object.entries(causes)) {
    await player.enter(text);
    await player.reads(cause);
  }
  await expect(player.hook("row")).toHaveCount(0);
});

test("invalid options stay open, with their cause", async ({ player, page }) => {
  await player.open("#/mystery");
  await player.options({ min: "7", max: "7" });
  await expect(page.getByRole("dialog")).toContainText("plus petit que le maximum");
  await player.hook("max").fill("8");
  await player.hook("limit").fill("100");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("de 1 à 99");
  await player.hook("limit").fill("");
  await player.press("apply");
  await player.reads("de 7 à 8");
});
