// Boards that read at a glance: the tiles, the notes and hints on a phone, and two thumbs.

import { expect, MISSES, test } from "./support/player.js";

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

const LOW_SCREENS = [
  [320, 568],
  [375, 553],
  [360, 640],
  [390, 720],
  [1366, 650],
];

/** What `selector` matches that is cut by the screen's edge or by a box that scrolls. */
function cutOff(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    function isCut(element) {
      const { top, bottom } = element.getBoundingClientRect();
      for (let box = element.parentElement; box; box = box.parentElement) {
        const edges = box.getBoundingClientRect();
        const scrolls = getComputedStyle(box).overflowY !== "visible";
        if (scrolls && (top < edges.top - 1 || bottom > edges.bottom + 1)) return true;
      }
      return top < 0 || bottom > innerHeight + 1;
    }
    return elements.filter(isCut).map((element) => element.cloneNode().outerHTML);
  });
}

/** The row being written, the message, the keys, and all that a hint lights. */
const AROUND_A_HINT = ".draft, #message, .keys, .board [data-lit]";

test("with the notes open, five rows, the sixth and all ten digits fit", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  for (const route of ["#/phone", "#/phone/daily"]) {
    await player.open(route);
    await player.guess(...MISSES.slice(0, 5));
    await player.press("notes");
    await expect(player.hook("note")).toHaveCount(80);
    expect(await cutOff(page, ".row, [data-testid=note], .keypad"), route).toEqual([]);
  }
  await player.open("#/puzzles/6/1");
  await expect(player.hook("note")).toHaveCount(80);
  expect(await cutOff(page, ".row, [data-testid=note], .keypad")).toEqual([]);
});

for (const [width, height] of LOW_SCREENS) {
  test(`at ${width} × ${height}, the rows and cells of every hint are in view`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    async function hintAfterEachGuess() {
      for (const guess of MISSES.slice(0, 5)) {
        await player.guess(guess);
        await player.press("hint", "hint");
        await expect(player.hook("suggestion")).toBeVisible();
        for (const notes of ["open", "closed"]) {
          await player.press("notes");
          await expect(player.hook("note")).toHaveCount(notes === "open" ? 80 : 0);
          await expect.poll(() => cutOff(page, AROUND_A_HINT), `${guess}, ${notes}`).toEqual([]);
        }
      }
    }
    await page.clock.setFixedTime("2026-12-25T12:00");
    await player.phone();
    await hintAfterEachGuess();
    await player.open("#/phone/daily");
    await hintAfterEachGuess();
    await player.open("#/puzzles/6/1");
    while ((await player.all("tile", "digit")).includes("")) {
      await player.press("hint");
      await expect.poll(() => cutOff(page, AROUND_A_HINT)).toEqual([]);
    }
  });
}

test("a tile is one large digit, and its mark keeps to a corner", async ({ player, page }) => {
  for (const route of ["#/phone", "#/puzzles/6/1", "#/puzzles/sheet/6/1"]) {
    await player.open(route);
    if (route === "#/phone") await player.guess(MISSES[0]);
    const tile = page.locator("[data-testid=row] .tile").first();
    await expect(tile).toHaveText(/^\d$/);
    const { digit, height, shape } = await tile.evaluate((tile) => {
      const corner = getComputedStyle(tile, "::after");
      return {
        digit: Number.parseFloat(getComputedStyle(tile).fontSize),
        height: tile.offsetHeight,
        shape: Number.parseFloat(corner.height) * new DOMMatrix(corner.transform).d,
      };
    });
    expect(digit, route).toBeGreaterThan(Math.max(18, height / 2));
    expect(shape, route).toBeLessThan(digit / 2);
  }
});

test("what a hint proves and what it rules out differ by more than colour", async ({
  player,
  page,
}) => {
  await player.open("#/puzzles/2/1");
  await player.press("hint");
  const proved = page.locator("[data-lit=proved]");
  const ruledOut = page.locator("[data-lit=ruled-out]").first();
  await expect(proved).toHaveAttribute("data-digit", (await player.all("reason", "digit"))[0]);
  await expect(proved).toHaveCSS("background-image", "none");
  await expect(ruledOut).toHaveCSS("background-image", /gradient/);
});

for (const firstUp of [0, 1]) {
  test(`two thumbs lose no digit when thumb ${firstUp + 1} lifts first`, async ({
    player,
    page,
  }) => {
    await player.open("#/phone");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function overlap(...buttons) {
      const thumbs = [];
      for (const [id, button] of buttons.entries()) {
        const { x, y, width, height } = await button.boundingBox();
        thumbs.push({ id, x: x + width / 2, y: y + height / 2 });
        await touch("touchStart", thumbs);
      }
      // Real thumbs roll a little, which must not be taken for a pinch.
      await touch(
        "touchMove",
        thumbs.map((thumb) => ({ ...thumb, x: thumb.x + 4 - 8 * thumb.id })),
      );
      await touch("touchEnd", [thumbs[firstUp]]);
      await touch("touchEnd", []);
    }
    await overlap(player.button("1"), player.button("9"));
    await player.button("5").tap();
    await overlap(player.button("7"), player.button("Effacer"));
    await overlap(player.button("3"), player.button("4"));
    await overlap(player.button("6"), player.button("2"));
    await expect(player.hook("entry")).toHaveValue("1953462");
    await overlap(player.button("0"), player.button("Valider"));
    await expect(player.hook("row")).toHaveAttribute("data-guess", "19534620");
  });
}
