// What only a browser proves of puzzles: touch, what stays in view, the keyboard, and paper.

import { expect, test } from "./support/player.js";

const note = (page, place, digit) =>
  page.locator(`[data-testid=note][data-place="${place}"][data-digit="${digit}"]`);

async function sheetsOf(page) {
  const margin = { top: "15mm", bottom: "15mm", left: "10mm", right: "10mm" };
  const pdf = await page.pdf({ format: "A4", margin });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the lesson is done move by move, and taken again with no second record", async ({
    player,
    page,
  }) => {
    await player.open("#/puzzles/1/1");
    for (const place of [0, 1, 2, 3]) await note(page, place, 7).tap();
    await note(page, 0, 4).tap();
    await player.button("9").tap();
    await player.hook("tile").nth(1).tap();
    for (const key of ["5", "8", "4", "Valider"]) await player.button(key).tap();
    await player.reads("sans aide");

    await player.button("Refaire").click();
    await player.reads("Touchez chaque 7");
    await player.enter("8549");
    await player.isIn("won");
    await player.hasOnRecord(1);
  });

  test("the keypad types a new answer over a wrong one, and ↻ asks before it clears", async ({
    player,
  }) => {
    const tapKeys = async (keys) => {
      for (const key of keys) await player.button(key).tap();
    };
    await player.open("#/puzzles/1/2");
    await tapKeys([..."1769", "Valider"]);
    await player.reads("Ce n'est pas ce numéro");
    await player.hook("new-game").tap();
    await expect(player.hook("confirm")).toBeVisible();
    await player.reload();
    await expect(player.hook("entry")).toHaveValue("1769");
    await tapKeys([..."1796", "Valider"]);
    await player.sees("secret", 1796);
  });

  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [360, 640],
    [390, 720],
    [1366, 650],
  ]) {
    test(`at ${width} × ${height}, each hint's cells and the tiles are in view`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await player.open("#/puzzles/6/1");
      while ((await player.all("tile", "digit")).includes("")) {
        await player.hook("hint").tap();
        const lit = page.locator("[data-testid=note][data-lit]");
        for (const shown of [lit.first(), lit.last(), page.locator(".draft")]) {
          await expect(shown).toBeInViewport({ ratio: 0.95 });
        }
        await expect(player.hook("reason")).toBeInViewport({ ratio: 1 });
      }
      await player.button("Valider").tap();
      for (const shown of [player.hook("row").first(), player.hook("new-game")]) {
        await expect(shown).toBeInViewport({ ratio: 0.99 });
      }
      await player.press("new-game");
      await expect(page).toHaveURL(/#\/puzzles\/6\/2$/);
    });
  }
});

test("Ctrl+Z undoes a clearing, and what was done before the page was left", async ({
  player,
  page,
}) => {
  await player.open("#/puzzles/3/17");
  await note(page, 2, 5).click();
  await page.keyboard.type("4");
  await player.press("new-game", "confirm");
  await expect(player.hook("entry")).toHaveValue("");
  await player.hasOnRecord(0);
  await page.goBack();
  await expect(player.button("Annuler")).toBeEnabled();
  await page.keyboard.press("Control+z");
  await expect(player.hook("entry")).toHaveValue("4");
  await page.keyboard.press("Control+z");
  await expect(note(page, 2, 5)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Control+z");
  await expect(note(page, 2, 5)).toHaveAttribute("aria-pressed", "false");
});

test("midnight brings the next puzzle of the day, unless one is under way", async ({
  player,
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 1, 11, 23, 58) });
  await player.open("#/puzzles/today");
  await expect(page.locator("h1")).toContainText("Niveau 4");
  await page.clock.fastForward("05:00");
  await expect(page.locator("h1")).toContainText("Niveau 5");
  await page.keyboard.type("4");
  await page.clock.fastForward("24:00:00");
  await page.keyboard.type("2");
  await expect(player.hook("entry")).toHaveValue("42");
  await expect(page.locator("h1")).toContainText("12 février");
});

test("a puzzle prints on one sheet with no button, and a worksheet on two", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ media: "print" });
  await player.open("#/puzzles/6/1");
  await expect(
    page.locator("button:visible:not([data-testid=note], [data-testid=tile])"),
  ).toHaveCount(0);
  expect(await sheetsOf(page)).toBe(1);
  await player.open("#/puzzles/sheet/6/17");
  await expect(player.hook("row")).toHaveCount(30);
  expect(await sheetsOf(page)).toBe(2);
});

test("a double tap on the phone game's hint leaves its reason", async ({ player }) => {
  await player.phone();
  await player.guess("01234567");
  await player.hook("hint").dblclick();
  await expect(player.hook("reason")).toBeVisible();
  await expect(player.hook("suggestion")).toHaveCount(0);
  await player.press("hint");
  await expect(player.hook("suggestion")).toBeVisible();
  await expect(player.hook("reason")).toBeVisible();
});
