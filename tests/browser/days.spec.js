// The number of the day, across time zones, midnights and clock changes.

import { expect, MISSES, Player, test } from "./support/player.js";

test.use({ timezoneId: "Europe/Paris" });

/** Learns a day's number as a player does: by losing it, on another device. */
async function numberAt(browser, time, timezoneId = "Europe/Paris") {
  const page = await browser.newPage({ timezoneId });
  await page.clock.setFixedTime(time);
  const player = new Player(page);
  await player.open("#/phone/daily");
  await player.guess(...MISSES);
  const secret = await player.value("secret");
  await page.close();
  return secret;
}

test("the number follows the local date, in any time zone", async ({ browser }) => {
  const early = await numberAt(browser, "2026-12-25T00:05+14:00", "Pacific/Kiritimati");
  const late = await numberAt(browser, "2026-12-25T23:55-10:00", "Pacific/Honolulu");
  expect(early).toBe(late);
  expect(await numberAt(browser, "2026-12-26T00:05+01:00")).not.toBe(early);
});

for (const [change, days, left] of [
  ["summer", ["2027-03-27T23:30+01:00", "2027-03-28T00:30+01:00", "2027-03-29T00:30+02:00"], 22],
  ["winter", ["2027-10-30T23:30+02:00", "2027-10-31T00:30+02:00", "2027-11-01T00:30+01:00"], 24],
]) {
  test(`a streak runs through the change to ${change} time`, async ({ player, page, browser }) => {
    for (const [index, time] of days.entries()) {
      await page.clock.setFixedTime(time);
      await player.open("#/");
      await player.open("#/phone/daily");
      await player.guess(await numberAt(browser, time));
      await player.reads(`Série : ${index + 1} jour`, "game");
      if (index === 1) await player.reads(`dans ${left} h 30 min`, "game");
    }
  });
}

test("a game begun before midnight counts for its own day", async ({ player, page, browser }) => {
  const secret = await numberAt(browser, "2026-12-24T12:00Z");
  await page.clock.setFixedTime("2026-12-24T23:58+01:00");
  await player.open("#/phone/daily");
  await player.guess(MISSES[0]);
  await page.clock.setFixedTime("2026-12-25T00:03+01:00");
  await expect(page.getByRole("link", { name: "numéro d'aujourd'hui" })).toBeVisible();
  await player.reload();
  await player.guess(secret);
  await player.isIn("won");
  await player.reads("Série : 1 jour", "game");
  await expect(page.getByRole("link", { name: /24 décembre 2026\s: trouvé/ })).toBeVisible();
});

test("a tab left open overnight moves on to today's number", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-24T20:00+01:00");
  await player.open("#/phone/daily");
  await player.guess(...MISSES);
  await page.clock.setFixedTime("2026-12-25T08:00+01:00");
  await expect(page.locator("h1")).toContainText("25 décembre");
  await player.sees("tries-left", 6);
});

test("an earlier day is recorded, but mends no streak", async ({ player, page, browser }) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await player.open("#/phone/daily");
  await player.guess(await numberAt(browser, "2026-12-25T12:00Z"));
  await page.getByRole("link", { name: "24 décembre 2026" }).click();
  await player.isIn("playing");
  await player.guess(await numberAt(browser, "2026-12-24T12:00Z"));
  await player.reads("Série : 1 jour", "game");
  await player.hasOnRecord(2);
});

test("a day is played once per name, under the rule of its first guess", async ({ player }) => {
  await player.open("#/phone/daily");
  await player.rename("A");
  await player.press("settings", "rule-counted", "apply");
  await player.guess(MISSES[0]);
  await player.reads("Règle de Motus", "game");
  await expect(player.hook("settings")).toHaveCount(0);
  await player.guess(...MISSES.slice(1));
  await player.reload();
  await player.isIn("lost");
  await player.rename("B");
  await player.sees("tries-left", 6);
  await player.rename("A");
  await player.press("new-game");
  await expect(player.page).toHaveURL(/#\/phone$/);
});

test("a future, too early or damaged date opens no game", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  const causes = { "2026-12-26": "pas encore", "2026-11-30": "1er décembre", "2026-12-2": "abîmé" };
  for (const [date, cause] of Object.entries(causes)) {
    await player.open(`#/phone/daily/${date}`);
    await player.reads(cause, "notice");
    await expect(player.hook("game")).toHaveCount(0);
  }
});
