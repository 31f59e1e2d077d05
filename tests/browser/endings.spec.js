// The first game, and the card that a game ends on.

import { expect, MISSES, SECRET, test } from "./support/player.js";

/** The number of 25 December 2026. */
const CHRISTMAS = "05332111";

/** The words on the page, those for screen readers included. A tile's digit is not a word. */
async function countWords(page) {
  const text = await page.locator("body").innerText();
  return text.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
}

const hiddenPartOfBoard = (page) =>
  page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight);

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T12:00"));

for (const [width, height] of [
  [360, 640],
  [375, 553],
  [1366, 650],
]) {
  test(`at ${width} × ${height}, a day's board and its card fit the screen, in few words`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [day, last] of [
      ["2026-12-25", CHRISTMAS],
      ["2026-12-24", MISSES[5]],
    ]) {
      await player.open(`#/phone/daily/${day}`);
      await player.guess(...MISSES.slice(0, 5), last);
      for (const hook of ["message", "skill", "par", "streak", "share", "today-puzzle"]) {
        await expect(player.hook(hook)).toBeInViewport({ ratio: 1 });
      }
      expect(await hiddenPartOfBoard(page)).toBe(0);
      expect(await countWords(page)).toBeLessThan(120);
    }
  });
}

test("a loss says how far the player got, and does not count a streak of none", async ({
  player,
}) => {
  await player.open("#/phone/daily");
  await player.page.setViewportSize({ width: 360, height: 640 });
  await player.press("hint");
  await player.guess("05999999", ...Array(5).fill("99399999"));
  await player.reads("3/8 chiffres placés, avec aide", "game");
  // A screen reader hears the last clue too, although the card has taken its place on screen.
  await expect(player.hook("message")).toContainText("3 bien placé");
  // That long label must not break its neighbour's figure over two lines.
  const linesOf = (element) => element.getClientRects().length;
  expect(await player.hook("skill").getByText("/100").evaluate(linesOf)).toBe(1);
  await player.sees("streak", 0);
  await expect(player.hook("streak")).toHaveText("série à venir");
});

test("the review gives a repeated guess one reason", async ({ player }) => {
  await player.phone();
  await player.guess("01234567", "01234567", SECRET);
  await expect(player.hook("review-row").nth(1).locator("p")).toHaveText(
    "Essai inutile. Il répète la ligne 1.",
  );
});

test("at 375 × 553, the first game's eight rows fit from start to end", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#/");
  await player.rig(..."5194");
  await player.press("first-game");
  await expect(player.hook("tile")).toHaveCount(4);
  await expect(player.hook("game")).not.toContainText("Règle de Motus", { useInnerText: true });
  for (let played = 0; played < 8; played++) {
    expect(await hiddenPartOfBoard(page), `after ${played} guesses`).toBe(0);
    // The tip comes once the first clue's own explanation has gone.
    await expect(page.getByText("Touchez un chiffre")).toHaveCount(played === 2 ? 1 : 0);
    await player.guess(`593${played}`);
  }
  await expect(player.hook("today")).toBeInViewport({ ratio: 1 });
  expect(await hiddenPartOfBoard(page)).toBe(0);
});

test("a won mystery game and a won match have a banner that a loss has not", async ({ player }) => {
  const GREEN = "rgb(27, 127, 72)";
  await player.mystery(37);
  await player.guess(37);
  await expect(player.hook("message")).toHaveCSS("background-color", GREEN);
  await player.campaign("hard", 50);
  await player.match(true, true, true, false);
  await expect(player.hook("verdict")).toHaveCSS("background-color", GREEN);
  await player.nextRound(50, "continue");
  await player.match(false, false, false, true);
  await expect(player.hook("verdict")).not.toHaveCSS("background-color", GREEN);
});

test("at 360 × 640, the longest mystery ending leaves the way on in view", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("#/mystery");
  await player.press("settings", "dodge");
  await player.hook("min").fill("-1000000000");
  await player.hook("max").fill("1000000000");
  await player.hook("limit").fill("31");
  await player.press("apply");
  await player.guess(0, ...Array(30).fill(500_000_000));
  for (const hook of ["message", "secret", "new-game"]) {
    await expect(player.hook(hook)).toBeInViewport({ ratio: 1 });
  }
});

test("a guess that wins by luck has the skill that it deserved", async ({ player }) => {
  await player.phone("77777777");
  await player.guess("77777777");
  expect(Number(await player.value("skill"))).toBeLessThan(50);
  await player.phone("01234567");
  await player.guess("01234567");
  await player.sees("skill", 100);
});

test("a newcomer goes from the first game to the day's number, then to its puzzle", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/");
  await player.rig(..."5194");
  await player.press("first-game");
  await player.guess("5932");
  await player.reads("Le 9 est dans le numéro, mais à une autre place.", "game");
  await player.guess("5194");
  await player.press("today");
  await player.sees("tries-left", 6);
  await player.guess(CHRISTMAS);
  await player.press("today-puzzle");
  await player.button("Abandonner").click();
  await player.press("confirm", "share");
  await player.reads("Copié", "game");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Énigme du 25.*\nAbandonnée\nhttp/,
  );

  await player.open("#/phone");
  await expect(player.hook("tile")).toHaveCount(8);
  await expect(player.hook("game")).toHaveAttribute("data-rule", "bac");
});

test("on a short screen, the campaign's range stays in view under its line", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await player.campaign("easy", 70);
  const range = page.getByText(/nombres? possibles?/);
  const isUncovered = (text) => {
    const { x, y, width, height } = text.getBoundingClientRect();
    return [y + 1, y + height - 1].every(
      (at) => document.elementFromPoint(x + width / 2, at) === text,
    );
  };
  for (const guess of [10, 20, 30, 90, 80, 50, 60]) {
    await player.guess(guess);
    expect(await range.evaluate(isUncovered), `after ${guess}`).toBe(true);
  }
});
