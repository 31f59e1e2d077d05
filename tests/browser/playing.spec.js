// Keyboards, mice and fingers, as people really use them.

import { expect, MISSES, SECRET, test } from "./support/player.js";

/** Sends a real key event, as a layout other than Playwright's own would. */
async function pressKeys(page, keys) {
  const browser = await page.context().newCDPSession(page);
  for (const { key, code, ...rest } of keys) {
    await browser.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key,
      code,
      text: key,
      ...rest,
    });
  }
}

const AZERTY = [..."&é\"'(-è_"].map((key, index) => ({ key, code: `Digit${index + 1}` }));

test("a second or a held Enter leaves a result on screen", async ({ player, page }) => {
  async function finishWith(guess, state) {
    await player.hook("entry").fill(guess);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    await player.isIn(state);
  }
  await player.phone();
  await finishWith(SECRET, "won");
  await player.mystery(37);
  await finishWith("37", "won");
  await player.campaign("easy", 37);
  await finishWith("37", "shop");
  await player.sees("score", 700);
});

test("a double click on the last guess buys and skips nothing", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.campaign("easy", 37);
  await player.guess(37);
  for (const hook of ["buy-life", "next-round"]) {
    await player.hook(hook).dispatchEvent("click", { detail: 2 });
  }
  await player.isIn("shop");
  await player.sees("score", 700);
});

test("Enter after a click on the keypad plays the guess", async ({ player, page }) => {
  await player.phone();
  for (const digit of `${MISSES[0]}9`) await player.button(digit).click();
  await player.button("Effacer").click();
  await page.keyboard.press("Enter");
  await expect(player.hook("row")).toHaveAttribute("data-guess", MISSES[0]);
  await expect(player.hook("entry")).toHaveValue("");
});

test("digits reach the entry wherever the focus is", async ({ player, page }) => {
  await player.open("#/phone");
  await page.keyboard.type("12");
  await page.locator("h1").click();
  await page.keyboard.type("34");
  await player.button("English").click();
  await page.keyboard.type("56");
  await page.keyboard.press("Home");
  await page.keyboard.type("0");
  await expect(player.hook("entry")).toHaveValue("0123456");
});

test("fast typing on a slow device loses no digit", async ({ player, page }) => {
  await player.phone();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await Promise.all(
    [...MISSES.slice(0, 5).join("\n"), "\n"].map((key) => {
      const event = { type: "keyDown", key: key === "\n" ? "Enter" : key };
      return browser.send("Input.dispatchKeyEvent", event);
    }),
  );
  await expect.poll(() => player.all("row", "guess")).toEqual(MISSES.slice(0, 5));
});

test("keys held with Ctrl, Alt or Meta are left to the browser", async ({ player }) => {
  await player.open("#/phone");
  const leftAlone = await player.hook("entry").evaluate((entry) =>
    ["ctrlKey", "altKey", "metaKey"].map((modifier) => {
      const init = { key: "1", code: "Digit1", [modifier]: true, bubbles: true, cancelable: true };
      return entry.dispatchEvent(new KeyboardEvent("keydown", init));
    }),
  );
  expect(leftAlone).toEqual([true, true, true]);
  await expect(player.hook("entry")).toHaveValue("");
});

test("the Enter that confirms a composition plays nothing", async ({ player }) => {
  await player.open("#/phone");
  await player.hook("entry").fill("１２３４５６７８");
  await player.hook("entry").dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(player.hook("row")).toHaveCount(0);
  await player.hook("entry").press("NumpadEnter");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "12345678");
});

test("AZERTY's number row gives digits in numeric fields only", async ({ player, page }) => {
  await player.open("#/phone");
  await pressKeys(page, AZERTY);
  await expect(player.hook("entry")).toHaveValue("12345678");

  await player.open("#/mystery");
  await player.press("settings");
  await player.hook("max").fill("");
  await pressKeys(page, AZERTY);
  await expect(player.hook("max")).toHaveValue("12345678");

  await player.open("#/campaign");
  await player.hook("player").focus();
  await pressKeys(page, AZERTY);
  await expect(player.hook("player")).toHaveValue("&é\"'(-è_");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the page's keypad plays, with no system keyboard and no zoom", async ({ player }) => {
    await player.mystery(77);
    await expect(player.hook("entry")).toHaveAttribute("inputmode", "none");
    await expect(player.button("7")).toHaveCSS("touch-action", "manipulation");
    for (const key of ["7", "7", "Valider"]) await player.button(key).tap();
    await player.isIn("won");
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
