// Small screens, zoom, colour, motion and screen readers.

import axe from "axe-core";
import { expect, MISSES, SECRET, test } from "./support/player.js";
import { SCENES } from "./support/states.js";

const SMALL = { width: 320, height: 568 };
/** What a 390-pixel phone leaves at 200% zoom. */
const ZOOMED = { width: 195, height: 422 };

const overflow = (page) =>
  page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog")];
    return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  });

/** What axe-core finds. It is loaded once per page, which takes longer than a run. */
async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
    const { violations } = await window.axe.run({ ...options, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
  });
}

for (const [colorScheme, locale, viewport] of [
  ["light", "fr", SMALL],
  ["dark", "en", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme}, ${locale}, ${viewport.width} wide`, () => {
    test.use({ colorScheme, locale, viewport, reducedMotion: "reduce" });

    for (const [name, scene] of Object.entries(SCENES)) {
      test(`${name} has no axe violation, sideways scroll or lost focus`, async ({
        player,
        page,
      }) => {
        await scene(player, async (state) => {
          expect.soft(await violations(page), state).toEqual([]);
          await expect.soft(page.locator("body :focus"), state).toHaveCount(1);
          for (const size of [ZOOMED, viewport]) {
            await page.setViewportSize(size);
            expect.soft(await overflow(page), `${state} at ${size.width}`).toBeLessThanOrEqual(0);
          }
        });
      });
    }
  });
}

test("the board and the keypad fit the smallest screen, and hold still", async ({
  player,
  page,
}) => {
  await page.setViewportSize(SMALL);
  await player.phone();
  const submit = player.button("Valider");
  const before = await submit.boundingBox();
  await player.guess(...MISSES.slice(0, 5));
  await player.enter("1");
  await expect(submit).toBeInViewport({ ratio: 1 });
  expect(await submit.boundingBox()).toEqual(before);
  const hidden = (board) => board.scrollHeight - board.clientHeight + window.scrollY;
  expect(await page.locator(".board").evaluate(hidden)).toBe(0);
});

test("a larger board scrolls above the keypad, to the row being typed", async ({
  player,
  page,
}) => {
  await page.setViewportSize(SMALL);
  await SCENES["phone-variant"](player, () => {});
  await expect(page.locator(".draft")).toBeInViewport({ ratio: 0.99 });
  await expect(player.button("Valider")).toBeInViewport({ ratio: 1 });
});

test("at every end, the result and the way on show with no scrolling", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  async function shows(...hooks) {
    for (const hook of hooks) await expect(player.hook(hook)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  }
  await player.phone();
  await page.keyboard.type(`${MISSES.join("\n")}\n`);
  await shows("message", "secret", "new-game", "share");
  await page.getByText("Voir l'analyse").click();
  await expect(player.hook("review-row").first()).toBeInViewport();

  await player.mystery(37);
  await page.keyboard.type(`${[...Array(37).keys()].map((index) => index + 1).join("\n")}\n`);
  await shows("message", "secret", "new-game");
  await expect(page.locator(".game .track").first()).toBeInViewport({ ratio: 1 });

  await player.campaign("hard", 50);
  await player.match(true, true, true, false);
  await shows("verdict", "secret", "continue", "new-game", "quit");
});

test("on a projector the board is wide and tall, beside its keypad", async ({ player, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await player.phone();
  const board = await page.locator(".rows").boundingBox();
  expect(Math.min(board.width, board.height)).toBeGreaterThan(700);
  await expect(page.locator(".rows")).toBeInViewport({ ratio: 1 });
  expect((await player.button("Valider").boundingBox()).x).toBeGreaterThan(board.x + board.width);
});

test("the dark theme prints dark on white, without the controls", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.phone();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("html")).toHaveCSS("color", "rgb(31, 42, 72)");
  await expect(page.getByRole("button", { name: "Valider" })).toBeHidden();
});

test("marks differ by shape in forced colours", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.phone();
  await player.guess(MISSES[0]);
  const shapeOf = (tiles) => tiles.map((tile) => getComputedStyle(tile, "::after").clipPath);
  const shapes = await player.hook("row").locator(".tile").evaluateAll(shapeOf);
  expect(new Set(shapes).size).toBe(3);
});

test("a clue is announced in words, and the keys say what is known", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await expect(player.hook("message")).toHaveRole("status");
  await player.reads("4 mal placé, 9 absent, 1 mal placé, 6 absent, 7 mal placé, 8 mal placé");
  await expect(player.button(/^1\s?, bien placé/)).toBeVisible();
});

test("a win is animated, unless motion is unwelcome", async ({ player, page }) => {
  await player.phone();
  await player.guess(SECRET);
  const tile = player.hook("row").locator(".tile").first();
  await expect(tile).toHaveCSS("animation-name", "win");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("animation-name", "none");
});

test("the theme follows the system until it is switched", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open("#/");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.button("Passer au thème clair").click();
  await player.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("every page has a title of its own", async ({ player, page }) => {
  const routes =
    "/ /phone /phone/daily /phone/computer /mystery /mystery/computer /campaign /scores";
  const titles = new Set();
  for (const route of routes.split(" ")) {
    await player.open(`#${route}`);
    await player.reload();
    titles.add(await page.title());
  }
  expect(titles.size).toBe(8);
});

test("a phone on its side shows the board beside the keypad", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.phone();
  await player.guess(MISSES[0]);
  await expect(player.hook("row")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Valider")).toBeInViewport({ ratio: 1 });
});

test("a round opens in view, however far the shop was scrolled", async ({ player, page }) => {
  await page.setViewportSize(SMALL);
  await player.campaign("easy", 50);
  await player.guess(50);
  await page.evaluate(() => window.scrollTo(0, 350));
  await player.nextRound(50);
  await expect(player.hook("score")).toBeInViewport();
});

test("a closed dialog gives the focus back to its button", async ({ player }) => {
  await player.open("#/scores");
  await player.page.getByText("Supprimer un joueur").click();
  await player.button("Tout effacer").press("Enter");
  await player.button("Annuler").press("Enter");
  await expect(player.button("Tout effacer")).toBeFocused();
});
