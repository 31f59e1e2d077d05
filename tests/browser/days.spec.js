// The number of the day, by the browser's own clock and time zone.

import { expect, MISSES, Player, test } from "./support/player.js";

/** The numbers of 24 and 25 December 2026. */
const [EVE, CHRISTMAS] = ["29054435", "05332111"];

test.use({ timezoneId: "Europe/Paris" });

test("the number follows the local date, and a game goes on after flying west", async ({
  browser,
}) => {
  const east = new Player(await browser.newPage({ timezoneId: "Pacific/Kiritimati" }));
  await east.page.clock.setFixedTime("2026-12-25T00:05+14:00");
  await east.open("#/phone/daily");
  await east.guess(MISSES[0]);

  const storageState = await east.page.context().storageState();
  const west = new Player(await browser.newPage({ timezoneId: "Pacific/Honolulu", storageState }));
  await west.page.clock.setFixedTime("2026-12-24T06:00-10:00");
  await west.open("#/phone/daily");
  await west.page.getByRole("link", { name: "Finir le numéro du 25" }).click();
  await west.sees("tries-left", 5);
  await west.guess(CHRISTMAS);
  await west.isIn("won");
  await west.page.getByRole("link", { name: "numéro d'aujourd'hui" }).click();
  await west.sees("tries-left", 6);
  await west.guess(EVE);
  await west.isIn("won");
  await Promise.all([east.page.close(), west.page.close()]);
});

test("a day is longer or shorter when the clocks change", async ({ player, page }) => {
  for (const [time, hours] of [
    ["2027-03-28T00:30+01:00", 22],
    ["2027-10-31T00:30+02:00", 24],
  ]) {
    await page.clock.setFixedTime(time);
    await player.open(`#/phone/daily/${time.slice(0, 10)}`);
    await player.guess(...MISSES);
    await player.reads(`dans ${hours} h 30 min`, "game");
  }
});

test("a game begun before midnight counts, and the tab then moves on", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime("2026-12-24T23:58+01:00");
  await player.open("#/phone/daily");
  await player.guess(...MISSES.slice(1));
  await page.clock.setFixedTime("2026-12-25T00:03+01:00");
  await expect(page.getByRole("link", { name: "numéro d'aujourd'hui" })).toBeAttached();
  await player.guess(EVE);
  await player.sees("streak", 1);
  for (const hook of ["streak", "share"]) {
    await expect(player.hook(hook)).toBeInViewport({ ratio: 1 });
  }

  await page.clock.setFixedTime("2026-12-25T08:00+01:00");
  await player.sees("tries-left", 6);
  await player.guess(CHRISTMAS);
  await player.sees("streak", 2);
  await player.press("new-game");
  await expect(page).toHaveURL(/#\/phone$/);
});
