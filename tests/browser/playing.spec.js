// Keyboards, mice and fingers, as people really use them.

import { expect, MISSES, SECRET, test } from "./support/player.js";

/** Sends real key events all at once, as a layout other than Playwright's own would. */
async function pressKeys(page, keys) {
  const browser = await page.context().newCDPSession(page);
  const send = (key) => browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
  await Promise.all(keys.map(send));
}

const AZERTY = [..."&é\"'(-è_"].map((key, index) => ({
  key,
  text: key,
  code: `Digit${index + 1}`,
}));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("tiles are written in any order, around the digits found", async ({ player, page }) => {
  await player.phone();
  await player.hook("tile").nth(2).click();
  await page.keyboard.type("7");
  await page.keyboard.press("ArrowRight");
  await player.button("4").click();
  expect(await player.all("tile", "digit")).toEqual(["", "", "7", "", "4", "", "", ""]);
  await page.keyboard.press("Enter");
  await player.reads("La case 1 est vide");
  await page.keyboard.type("50704010\n");
  await player.press("hold");
  await expect(player.hook("entry")).toBeFocused();
  await page.keyboard.type("1828\n");
  await player.isIn("won");
});

test("notes are kept with the game, and the help is one press away", async ({ player, page }) => {
  await player.phone();
  await player.press("notes");
  const cell = page.locator('[data-testid=note][data-place="1"][data-digit="1"]');
  await player.hook("note").first().focus();
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await player.reload();
  await expect(cell).toHaveAttribute("aria-pressed", "true");
  await player.button("Comment jouer").click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(
    /^9 mal placé, 9 mal/,
  );
});

test("a second or a held Enter leaves a result on screen, and a later one leaves the shop", async ({
  player,
  page,
}) => {
  async function finishWith(guess, state) {
    await player.hook("entry").fill(guess);
    const [held, again] = [{ key: "Enter", autoRepeat: true }, { key: "Enter" }];
    await pressKeys(page, [again, held, held, again]);
    await player.isIn(state);
  }
  await player.phone();
  await finishWith(SECRET, "won");
  await player.campaign("easy", 37);
  await finishWith("37", "shop");
  await player.press("buy-life");
  await expect(async () => {
    await page.keyboard.press("Enter");
    await expect(player.hook("entry")).toBeFocused({ timeout: 300 });
  }).toPass();
  await player.sees("score", 550);
});

test("a double click answers, or takes back, once", async ({ player }) => {
  await player.open("#/mystery/computer");
  await player.press("start", "answer-lower", "answer-lower");
  await player.hook("answer-higher").dblclick();
  await expect(player.hook("row")).toHaveCount(3);
  await player.hook("take-back").dblclick();
  await expect(player.hook("row")).toHaveCount(2);
});

test("keys and pastes reach the entry wherever the focus is", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.phone();
  await page.keyboard.type("49");
  await page.locator(".status").click();
  await page.keyboard.type("16");
  await player.button("English").click();
  for (const digit of "78139") await player.button(digit).click();
  await page.keyboard.press("Enter");
  await expect(player.hook("row")).toHaveAttribute("data-guess", MISSES[0]);

  await page.evaluate(() => navigator.clipboard.writeText("51 78 42 18\n"));
  await page.locator("main h1").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(player.hook("entry")).toHaveValue("51 78 42 18");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("8");
  await expect(player.hook("entry")).toHaveValue("8");
});

test("fast typing on a slow device keeps every key, in order", async ({ player, page }) => {
  await player.phone();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const keys = [...MISSES[0], "Enter", ...MISSES[1], "Enter", "1", "Backspace", "2"];
  await pressKeys(
    page,
    keys.map((key) => ({ key })),
  );
  await expect(player.hook("entry")).toHaveValue("2");
  expect(await player.all("row", "guess")).toEqual(MISSES.slice(0, 2));
});

test("the browser's shortcuts and an input method's Enter are left alone", async ({ player }) => {
  await player.open("#/phone");
  await player.hook("entry").fill("１２３４５６７８");
  const leftAlone = await player.hook("entry").evaluate((entry) =>
    ["ctrlKey", "altKey", "metaKey", "isComposing"].map((flag) => {
      const key = flag === "isComposing" ? "Enter" : "1";
      const init = { key, [flag]: true, bubbles: true, cancelable: true };
      return entry.dispatchEvent(new KeyboardEvent("keydown", init));
    }),
  );
  expect(leftAlone).toEqual([true, true, true, true]);
  await player.hook("entry").press("NumpadEnter");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "12345678");
});

test("AZERTY's number row gives digits, or the sign, in numeric fields only", async ({
  player,
  page,
}) => {
  const [dash, five] = [AZERTY[5], AZERTY[4]];
  await player.open("#/phone");
  await pressKeys(page, AZERTY);
  await expect(player.hook("entry")).toHaveValue("12345678");

  await player.open("#/mystery");
  await player.press("settings");
  await player.hook("min").fill("");
  await pressKeys(page, [dash, five, dash]);
  await expect(player.hook("min")).toHaveValue("-56");
  await player.press("apply");
  await expect(player.hook("entry")).toBeFocused();
  await pressKeys(page, [dash, five, { key: "Enter" }]);
  await expect(player.hook("row")).toHaveAttribute("data-guess", "-5");

  await player.press("players", "rename-player");
  await pressKeys(page, AZERTY);
  await expect(player.hook("player-name")).toHaveValue("&é\"'(-è_");
});

test("a refused number is selected, and typing drops the refusal", async ({ player, page }) => {
  await player.mystery(37);
  await page.keyboard.type("101\n");
  await player.reads("de 1 à 100");
  await player.button("5").click();
  await expect(player.hook("entry")).toHaveValue("5");
  await player.reads("Devinez mon nombre");
});

test("a translated page plays on, with true numbers", async ({ player, page }) => {
  // As Chrome does, each text is swapped for a <font> that holds another, in either of two ways.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const [index, text] of texts.entries()) {
        if (text.parentElement.closest("font, script, style")) continue;
        const font = Object.assign(document.createElement("font"), { textContent: text.data });
        if (index % 2) {
          text.replaceWith(font);
        } else {
          text.parentNode.insertBefore(font, text);
          text.parentNode.removeChild(text);
        }
      }
    });
  await player.phone();
  for (const [index, guess] of ["5", MISSES[0], MISSES[1]].entries()) {
    await translate();
    await player.enter(guess);
    await expect(player.hook("tries-left")).toHaveText(`${6 - index} essais restants`);
  }
  await translate();
  await player.guess(SECRET);
  await expect(player.hook("message")).toHaveText(
    /^Bravo, vous avez deviné le numéro de téléphone/,
  );

  await player.campaign("hard", 50);
  await translate();
  await player.guess(50);
  await translate();
  await player.press("buy-life");
  await expect(player.hook("score")).toHaveText("150");
  await expect(page.locator("#failure")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  /** Two touches of one spot, 100 ms apart by their own time stamps, however busy the machine. */
  async function doubleTap(page, locator) {
    const [x, y] = await centre(locator);
    const browser = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.1]) {
      const touch = (type, touchPoints) =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [{ x, y }]);
      await touch("touchEnd", []);
    }
  }

  test("a double tap is two digits, but one guess and one round", async ({ player, page }) => {
    await player.campaign("easy", 77);
    await expect(player.hook("entry")).toHaveAttribute("inputmode", "none");
    await expect(player.button("7")).toHaveCSS("touch-action", "manipulation");
    await doubleTap(page, player.button("7"));
    await expect(player.hook("entry")).toHaveValue("77");
    await doubleTap(page, player.button("Valider"));
    await player.isIn("shop");
    await player.sees("score", 700);
    await doubleTap(page, player.hook("next-round"));
    await player.isIn("playing");
    await expect(player.hook("entry")).toHaveValue("");
  });
});

for (const [languages, tag] of [
  [["de", "en-GB", "fr"], "en"],
  [["ar-TN"], "fr"],
]) {
  test(`a reader of ${languages} gets ${tag} until they choose`, async ({ player, page }) => {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value });
    }, languages);
    await player.open("#/mystery");
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await player.enter("x");
    await player.button(/English|Français/).click();
    await player.reads(tag === "fr" ? "is not a digit" : "n'est pas un chiffre");
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", tag === "fr" ? "en" : "fr");
  });
}

test("a move adds its own row, and leaves the earlier ones as they are", async ({ player }) => {
  for (const [route, moves] of [
    ["#/phone", MISSES.slice(0, 2)],
    ["#/phone/computer", ["01200202", "00000000"]],
  ]) {
    await player.open(route);
    if (route.endsWith("computer")) await player.press("start");
    await player.guess(moves[0]);
    const first = await player.hook("row").elementHandle();
    if (route.endsWith("computer")) await expect(player.hook("proposal")).toBeVisible();
    await player.guess(moves[1]);
    expect(await first.evaluate((row) => row.previousElementSibling)).toBeNull();
  }
});

test("a mark that is being corrected stays under the finger, and keeps the focus", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#/phone/computer");
  await player.press("start");
  for (let row = 0; row < 4; row++) {
    const guess = await player.value("proposal");
    const mark = (digit, place) => (digit === SECRET[place] ? 1 : SECRET.includes(digit) ? 2 : 0);
    await player.guess([...guess].map(mark).join(""));
  }
  const tile = player.hook("row").nth(1).getByRole("button").nth(1);
  await tile.focus();
  const box = await tile.boundingBox();
  // The first press only opens the row.
  for (const state of ["playing", "contradiction", "contradiction", "playing"]) {
    await page.keyboard.press("Enter");
    await player.isIn(state);
    await expect(tile).toBeFocused();
    expect(await tile.boundingBox()).toEqual(box);
  }
});

test("a button that fills the entry or goes away hands the focus back", async ({
  player,
  page,
}) => {
  const pressByKey = async (button) => {
    await button.press("Enter");
    await expect(player.hook("entry")).toBeFocused();
  };
  await player.phone();
  await player.guess(MISSES[0]);
  await pressByKey(player.hook("hold"));
  await player.press("hint", "hint");
  await pressByKey(player.hook("suggestion"));
  await player.open("#/puzzles/4/2");
  await pressByKey(page.locator("#message button"));
  await player.open("#/phone/computer");
  await player.press("start");
  await player.guess("01200202");
  await pressByKey(player.hook("take-back"));
});
