// Sharing a result, and challenge links.

import { expect, MISSES, SECRET, test } from "./support/player.js";

const RESULT =
  /^Devinettes.*\n2\/6 · Règle du bac · sans aide\n🔶⬜🔶⬜🔶🔶🟢⬜\n(🟢){8}\nhttp\S+#\/c\/[a-z]+$/u;

async function win(player) {
  await player.phone();
  await player.guess(MISSES[0], SECRET);
}

async function challengeLink(player) {
  await win(player);
  await player.press("challenge");
  return player.value("challenge-link");
}

test("a result is copied with no digit of the game", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await win(player);
  await player.press("share");
  await player.reads("Copié", "game");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(RESULT);
});

for (const [name, takeAway] of Object.entries({
  "no clipboard": () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  "no permission": () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  },
})) {
  test(`with ${name}, the result is shown selected`, async ({ player, page }) => {
    await page.addInitScript(takeAway);
    await win(player);
    await player.press("share");
    const text = page.getByLabel("Copiez ce texte");
    await expect(text).toBeFocused();
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await text.evaluate(selected)).toMatch(RESULT);
    await expect(page.getByText("Copié")).toHaveCount(0);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a daily result goes to Web Share, with its date", async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    });
    await player.open("#/phone/daily/2026-12-01");
    await player.press("hint");
    await player.guess(...MISSES);
    await player.press("share");
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toMatch(/1er décembre 2026\nX\/6.*avec aide\n.*#\/phone\/daily\/2026-12-01$/s);
  });
});

test("a challenge opens the same number, and replaces no game", async ({ player }) => {
  const link = await challengeLink(player);
  await player.press("new-game");
  await player.guess("01234567");
  await player.open(`${link}?fbclid=abc`);
  await player.guess(SECRET);
  await player.isIn("won");
  await player.press("new-game");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
});

test("a link that is cut short or altered opens no game", async ({ player }) => {
  const link = await challengeLink(player);
  const altered = link.replace(/.(?=.{8}$)/, (letter) => (letter === "b" ? "c" : "b"));
  for (const damaged of [link.slice(0, -1), altered]) {
    await player.open("#/mystery");
    await player.open(damaged);
    await player.reads("Ce lien est abîmé", "notice");
    await expect(player.hook("game")).toHaveCount(0);
  }
});

test("a challenge asks for the name first, then hands the keys back", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(await challengeLink(player));
  await expect(player.hook("player")).toBeInViewport();
  await player.rename("Zoé");
  await page.keyboard.type(`${SECRET}\n`);
  await player.isIn("won");
  await expect(player.hook("players")).toHaveAttribute("data-name", "Zoé");
});
