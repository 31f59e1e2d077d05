// Sharing a result, and playing a friend.

import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const RESULT =
  /^Devinettes.*\n2\/6 · habileté \d+ · Règle du bac · sans aide\n🔶⬜🔶⬜🔶🔶🟢⬜\n(🟢){8}\nhttp\S+#\/d\/[a-z]+$/u;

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

test("a sender's own link shows their game, and replaces no other", async ({ player }) => {
  const link = await challengeLink(player);
  await player.press("new-game");
  await player.guess("01234567");
  await player.open(`${link}?fbclid=abc`);
  await player.isIn("won");
  await expect(player.hook("rival-row")).toHaveCount(0);
  await player.press("new-game");
  await player.isIn("playing");
  await expect(player.hook("row")).toHaveAttribute("data-guess", "01234567");
});

test("a name given after the link was copied is not said to be in the clipboard", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const nameless = await challengeLink(player);
  await player.reads("Copié", "challenge-link");
  await player.rename("Lina");
  await expect(player.hook("challenge-link")).not.toContainText("Copié");
  await player.press("challenge");
  await player.reads("Copié", "challenge-link");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect([copied === nameless, copied]).toEqual([false, await player.value("challenge-link")]);
});

test("a text to copy by hand leaves a finished board whole", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await player.open("#/phone/daily/2026-12-01");
  await player.guess(...MISSES);
  await player.press("share");
  await expect(page.getByLabel("Copiez ce texte")).toBeInViewport();
  const hidden = (board) => board.scrollHeight - board.clientHeight;
  expect(await page.locator(".board").evaluate(hidden)).toBe(0);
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

test("a friend plays at once, and both then see both boards", async ({ player, browser }) => {
  await win(player);
  await player.rename("Lina");
  await player.press("challenge");
  const page = await browser.newPage({ locale: "fr-FR", viewport: { width: 360, height: 640 } });
  const friend = new Player(page);
  await friend.open(await player.value("challenge-link"));
  await friend.reads("Lina a trouvé en 2 essais", "rival");
  await friend.guess(MISSES[1]);
  await expect(friend.hook("rival-row")).toHaveCount(0);

  await friend.open(new URL("#/", page.url()).href);
  await friend.press("resume");
  await friend.guess(MISSES[2], SECRET);
  await friend.reads("Lina l'emporte", "game");
  expect(await friend.all("rival-row", "guess")).toEqual([MISSES[0], SECRET]);
  await expect(friend.hook("challenge")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("main")).not.toContainText(/classe|professeur/i);

  await friend.press("challenge");
  await player.open(await friend.value("challenge-link"));
  await player.reads("Vous l'emportez", "game");
  expect(await player.all("row", "guess")).toEqual([MISSES[0], SECRET]);
  expect(await player.all("rival-row", "guess")).toEqual([MISSES[1], MISSES[2], SECRET]);

  await player.hasOnRecord(1);
  await player.press("record-link");
  await expect(player.hook("challenge")).toBeVisible();
  await player.page.getByRole("link", { name: "Votre ami a trouvé en 3 essais" }).click();
  await expect(player.hook("rival-row")).toHaveCount(3);
  await page.close();
});
