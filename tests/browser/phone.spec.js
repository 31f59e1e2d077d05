// The phone game, the day's and the computer's, by touch and at the sizes that players have.

import { expect, MISSES, SECRET, test } from "./support/player.js";

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

const SIZES = [
  [320, 568],
  [375, 553],
  [360, 640],
  [390, 720],
  [1366, 650],
  [1920, 1080],
];
/** The number of 25 December 2026. */
const CHRISTMAS = "05332111";

const isWhole = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

for (const [width, height] of SIZES) {
  test(`at ${width} × ${height} no row is cut, by a hint or at the end`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.clock.setFixedTime("2026-12-25T12:00");
    await player.open("#/phone/daily");
    await player.guess(...MISSES.slice(0, 5));
    for (const shown of ["reason", "suggestion"]) {
      await player.press("hint");
      await isWhole(player.hook(shown));
      await isWhole(page.locator(".draft"));
      await isWhole(player.button("Valider"));
    }
    await player.press("notes");
    await isWhole(page.locator(".draft"));
    await isWhole(page.locator("[data-testid=note][data-lit]").first());

    await player.guess(CHRISTMAS);
    await isWhole(player.hook("par"));
    for (const row of await player.hook("row").all()) await isWhole(row);
    for (const hook of ["streak", "share", "new-game"]) await isWhole(player.hook(hook));
    await expect(page.locator("main [data-look=main]")).toHaveText(["Partager"]);
    expect((await page.locator("body").innerText()).match(/\p{L}+/gu).length).toBeLessThan(120);
  });
}

test("a played tile says why it has its mark, and the legend stays", async ({ player, page }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await expect(player.hook("message")).toHaveText(/^1 chiffre bien placé, 4 mal placés/);
  await player.hook("row").locator(".tile").nth(1).tap();
  await expect(player.hook("message")).toHaveText(/^Ce 9 a la marque 0.*pas dans le numéro/);
  await expect(player.hook("entry")).toBeFocused();
  await isWhole(page.locator(".legend"));
});

test("a row outlives a reload, with its filled-in digits", async ({ player, page }) => {
  await player.phone();
  await player.guess("50704010");
  await player.press("hold");
  await page.keyboard.type("18");
  await player.reload();
  await expect(page.locator("[data-known]")).toHaveCount(4);
  await page.keyboard.type("28\n");
  await player.sees("secret", SECRET);
});

test("a double click on Hint gives the reason alone", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.hook("hint").dblclick();
  await expect(player.hook("reason")).toBeVisible();
  // Had the second click counted, this one would type the guess.
  await player.press("hint");
  await expect(player.hook("suggestion")).toBeVisible();
  await expect(player.hook("entry")).toHaveValue("");
});

test("the easy game is one choice away, under either rule", async ({ player, page }) => {
  await player.open("#/phone");
  await player.press("settings", "rule-counted");
  await expect(page.getByLabel("Mode strict")).toBeHidden();
  await page.getByLabel("Facile").check();
  await player.press("apply");
  await player.sees("numbers-left", 10_000);
  await player.sees("tries-left", 8);
  await expect(player.hook("game")).toHaveAttribute("data-rule", "counted");
});

test("today's link opens today, and offers yesterday's game as it was", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-24T12:00");
  await player.open("#/phone/daily");
  await player.guess(MISSES[0]);
  await page.keyboard.type("290");
  await page.clock.setFixedTime("2026-12-25T12:00");
  await player.reload();
  await player.sees("tries-left", 6);
  await page.getByRole("link", { name: /Finir le numéro du 24/ }).click();
  await expect(player.hook("entry")).toHaveValue("290");
  await expect(player.hook("game")).not.toContainText("ne compte pas");
  await player.open("#/phone/daily/2026-12-23");
  await player.reads("ne compte pas dans votre série", "game");
});

test("midnight leaves the digits of a first row on the new board", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-24T23:59");
  await player.open("#/phone/daily");
  await page.keyboard.type(CHRISTMAS.slice(0, 4));
  await page.clock.setFixedTime("2026-12-25T00:01");
  await expect(page.locator("main h1")).toContainText("25");
  await page.keyboard.type(`${CHRISTMAS.slice(4)}\n`);
  await player.sees("streak", 1);
});

test("mending the computer's last row announces no win until asked", async ({ player }) => {
  await player.open("#/phone/computer");
  await player.press("start");
  await player.guess("11111110");
  await player.hook("row").getByRole("button").last().tap();
  await expect(player.hook("row")).toHaveAttribute("data-clue", "11111110");
  await player.hook("row").getByRole("button").last().tap();
  await expect(player.hook("row")).toHaveAttribute("data-clue", "11111112");
  await expect(player.hook("secret")).toHaveCount(0);
  await player.button("La ligne 1 est mon numéro").tap();
  await player.isIn("won");
});
