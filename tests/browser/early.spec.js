// Before the app runs: the pages drawn at build time, and the keys typed on them.

import { expect, test } from "./support/player.js";
import { visit } from "./support/tour.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const CHALLENGE = "#/c/dchcdfgpqbggmckk";

/** Opens `route` with the wasm held back. Returns what lets it through, and waits for the app. */
async function openEarly(page, route) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (request) => released.then(() => request.continue()));
  await page.goto("about:blank");
  await page.goto(route, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await expect(page.locator("main:not([data-drawn]) h1")).toBeVisible();
  };
}

const shown = async (page) => (await page.locator(".rows .tiles").allTextContents()).join("|");

/** Each element's name and box. */
const layout = (page) =>
  page
    .locator(
      ":is(#drawn, #app) :not([data-varies], [data-varies] *, summary ~ *, summary ~ * *, svg *)",
    )
    .evaluateAll((elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.localName, ...[x, y, width, height].map(Math.round)].join(" ");
      }),
    );

test("early keys and taps are shown, then played in order @one-part", async ({ page, player }) => {
  const start = await openEarly(page, "#/phone");
  await expect(page.locator("[data-testid]")).toHaveCount(0);
  await page.keyboard.type("0129");
  await page.getByRole("button", { name: "Effacer" }).tap();
  for (const digit of "345") await player.button(digit).tap();
  // The keys of 6 and 7 on an AZERTY keyboard.
  await page.dispatchEvent("main input", "keydown", { key: "-", code: "Digit6" });
  await page.dispatchEvent("main input", "keydown", { key: "è", code: "Digit7" });
  await page.keyboard.type("\n89");
  await page.keyboard.press("Backspace");
  expect(await shown(page)).toBe("01234567|8||||");

  await start();
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
  await page.keyboard.type("5");
  await expect(player.hook("entry")).toHaveValue("85");
});

test("two thumbs lose no early digit, whichever lifts first", async ({ page, player }) => {
  const start = await openEarly(page, "#/phone");
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [firstUp, digits] of ["19", "37"].entries()) {
    const thumbs = [];
    for (const [id, digit] of [...digits].entries()) {
      const { x, y, width, height } = await player.button(digit).boundingBox();
      thumbs.push({ id, x: x + width / 2, y: y + height / 2 });
      await touch("touchStart", thumbs);
    }
    await touch("touchEnd", [thumbs[firstUp]]);
    await touch("touchEnd", []);
  }
  await start();
  await expect(player.hook("entry")).toHaveValue("1937");
});

test("the home page's first game can be played before the app runs", async ({ page, player }) => {
  const start = await openEarly(page, "");
  await page.locator('main a[href="#/phone/first"]').tap();
  await expect(page.locator("main input")).toBeFocused();
  const guess = "01234567".slice(0, await page.locator(".draft .tile").count());
  await page.keyboard.type(`${guess}\n`);
  await start();
  await expect(player.hook("row")).toHaveAttribute("data-guess", guess);
});

test("a row that is not full is not drawn as played, and the app says why", async ({
  page,
  player,
}) => {
  const start = await openEarly(page, "#/phone");
  await page.keyboard.type("1234567\n8\n765\n");
  expect(await shown(page)).toBe("12345678|765||||");
  await start();
  await expect(player.hook("row")).toHaveAttribute("data-guess", "12345678");
  await expect(player.hook("entry")).toHaveValue("765");
  await expect(player.hook("entry")).toHaveAttribute("aria-invalid", "true");
});

test("two guesses, the first a digit short, end as they do when the app runs", async ({
  page,
  player,
}) => {
  const keys = "1234567\n87654321\n";
  const outcome = async () => [await player.all("row", "guess"), await player.all("tile", "digit")];
  const start = await openEarly(page, "#/phone");
  await page.keyboard.type(keys);
  await expect(page.locator("[data-overflows] input")).toHaveValue("123456787654321");
  await start();
  await expect(player.hook("entry")).not.toHaveValue("");
  const early = await outcome();

  await page.evaluate(() => localStorage.clear());
  await visit(page, "#/phone");
  await player.isIn("playing");
  await page.keyboard.type(keys);
  await expect.poll(outcome).toEqual(early);
});

for (const route of ["#/phone/daily", "#/phone/daily/2026-12-25", "#%2FPHONE%2Fdaily/.?fbclid=a"]) {
  test(`${route} opens on its board, with no date but its own`, async ({ page, player }) => {
    await page.clock.setFixedTime("2026-12-27T12:00");
    const start = await openEarly(page, route);
    await page.keyboard.type("01234567\n89");
    expect(await shown(page)).toBe("01234567|89||||");
    expect(await page.locator("main").innerText()).not.toMatch(/202\d|janv|déc/);
    await start();
    await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
    await expect(player.hook("entry")).toHaveValue("89");
    await expect(player.hook("entry")).toBeFocused();
  });
}

test("a name that is half typed goes on in the app, with its caret", async ({ page, player }) => {
  const start = await openEarly(page, CHALLENGE);
  await page.keyboard.type("Zé 2");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await start();
  await page.keyboard.type("o");
  await expect(player.hook("player")).toHaveValue("Zoé 2");
  await player.isIn("setup");
});

for (const [way, confirm] of Object.entries({
  "by Enter": (page) => page.keyboard.press("Enter"),
  "by its button": (page) => page.locator("main [data-look=main]").tap(),
})) {
  test(`a name that is confirmed early ${way} opens the game`, async ({ page, player }) => {
    const start = await openEarly(page, CHALLENGE);
    await page.keyboard.type("Zoé");
    await confirm(page);
    await page.keyboard.type("123");
    await start();
    await player.isIn("playing");
    await expect(player.hook("players")).toHaveAttribute("data-name", "Zoé");
    await expect(player.hook("entry")).toBeFocused();
  });
}

test("an early name is kept where storage is blocked", async ({ page, player }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked.", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  const start = await openEarly(page, CHALLENGE);
  await page.keyboard.type("Zoé\n");
  await start();
  await expect(player.hook("players")).toHaveAttribute("data-name", "Zoé");
});

test("a name typed on a damaged link goes into no other field", async ({ page, player }) => {
  const start = await openEarly(page, CHALLENGE.slice(0, -1));
  await page.keyboard.type("Zoé\n");
  await start();
  await player.reads("abîmé", "notice");
  await expect(player.hook("join")).toHaveValue("");
});

test("a press on the language is answered once the app runs", async ({ page, player }) => {
  const start = await openEarly(page, "#/phone");
  await page.keyboard.type("01234567\n");
  await page.locator(".bar [lang=en]").tap();
  await start();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
});

test("the focus stays where the player has put it", async ({ page }) => {
  const start = await openEarly(page, "");
  const link = page.locator('main a[href="#/campaign"]');
  await link.focus();
  await start();
  await expect(link).toBeFocused();
});

test("a guess that is pasted, then ended on the keypad, is played", async ({ page, player }) => {
  const start = await openEarly(page, "#/phone");
  await page.locator("main input").fill("7654321");
  // The keypad stops at the last tile, early or not.
  for (const digit of "00") await player.button(digit).tap();
  await page.locator(".keys [data-look=main]").tap();
  await start();
  await expect(player.hook("row")).toHaveAttribute("data-guess", "76543210");
});

test("a button that the mouse holds while the app takes over counts once", async ({
  page,
  player,
}) => {
  const start = await openEarly(page, "#/phone");
  await player.button("7").hover();
  await page.mouse.down();
  await start();
  await page.mouse.up();
  await player.button("7").click();
  await expect(player.hook("entry")).toHaveValue("77");
});

test("no key is lost while the app takes over on a slow phone", async ({ page, player }) => {
  const start = await openEarly(page, "#/phone");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  let hasStarted = false;
  await page.keyboard.type("0123");
  const started = start().finally(() => {
    hasStarted = true;
  });
  // A digit that is lost costs the one before it, and a lost Backspace leaves a 9.
  while (!hasStarted) {
    for (const key of ["9", "Backspace"]) await page.keyboard.press(key, { delay: 20 });
  }
  await started;
  await page.keyboard.type("4567\n");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
});

for (const [locale, route] of [
  ["fr", ""],
  ["en", "#/phone"],
  ["fr", "#/phone/daily/2026-12-25"],
  ["fr", "#/phone/first"],
  ["en", CHALLENGE],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the app takes over "${route}" with no jump`, async ({ page }) => {
      await page.clock.setFixedTime("2026-12-25T12:00");
      const start = await openEarly(page, route);
      await page.evaluate(async () => {
        scrollTo(0, 120);
        await Promise.all(document.getAnimations().map((animation) => animation.finished));
        await new Promise(requestAnimationFrame);
        addEventListener("animationstart", (event) => {
          document.body.dataset.animated = event.animationName;
        });
      });
      const before = await layout(page);
      await start();
      await expect.poll(() => layout(page)).toEqual(before);
      expect(await page.locator("body").getAttribute("data-animated")).toBeNull();
    });
  });
}

test("a board can be typed on with nothing but the first response", async ({ page }) => {
  await page.route(/\.(css|js|wasm)$/, () => {});
  await page.goto("#/phone", { waitUntil: "commit" });
  await expect(page.locator("main input")).toBeFocused();
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await page.keyboard.type("42");
  expect(await shown(page)).toBe("42|||||");
});

test("the home page's links work at once", async ({ page, player }) => {
  const start = await openEarly(page, "");
  await page.locator('main a[href="#/mystery"]').tap();
  await expect(page.locator(".loading")).toBeVisible();
  await page.goBack();
  await page.locator('main a[href="#/phone"]').tap();
  await expect(page.locator("main input")).toBeFocused();
  await page.keyboard.type("42");
  await start();
  await expect(player.hook("entry")).toHaveValue("42");
});

test("a player with a game under way is shown no empty board", async ({ page, player }) => {
  await visit(page, "#/phone");
  await player.guess("01234567");
  const start = await openEarly(page, "#/phone");
  await expect(page.locator(".loading")).toBeVisible();
  await expect(page.locator(".tile")).toHaveCount(0);
  await start();
  await expect(player.hook("row")).toHaveCount(1);
});

test("a saved language and theme hold from the first paint, in either format", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["devinettes.language"] = '{"version":1,"data":"en"}';
    localStorage["devinettes.theme"] = '{"version":2,"data":"dark"}';
  });
  await openEarly(page, "");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator('main a[href="#/phone"]')).toContainText("The phone number");
});
