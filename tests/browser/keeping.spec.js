// Reloads, tabs and storage faults: nothing that a player has done is lost.

import { expect, exportOf, MISSES, Player, SECRET, test } from "./support/player.js";

const PHONE = "devinettes.game.phone";

async function store(player, entries) {
  await player.open("#/");
  await player.page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
}

test("a reload keeps the secret, the tries, the shop and a result", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.reload();
  await player.sees("tries-left", 5);
  await player.guess(SECRET);
  await player.reload();
  await player.isIn("won");

  await player.campaign("easy", 50);
  await player.guess(50);
  await player.press("buy-life");
  await player.reload();
  await player.isIn("shop");
  await player.sees("score", 550);
  await player.hasOnRecord(1);
});

test("Back, Forward and the home page lead to games as they were", async ({ player, page }) => {
  await player.mystery(37);
  await player.guess(50);
  await page.getByRole("link", { name: "Devinettes" }).click();
  await page.getByRole("link", { name: "Reprendre : Le nombre mystère" }).click();
  await player.reads("C'est plus petit !");
  await page.goBack();
  await expect(page).toHaveTitle(/^Trois jeux/);
  await page.goForward();
  await expect(player.hook("row")).toHaveAttribute("data-guess", "50");
});

test("with storage blocked, games play and export works", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.phone();
  await player.reads("rien ne sera conservé", "notice");
  await player.guess(SECRET);
  await player.mystery(7);
  await player.guess(7);
  await player.campaign("easy", 50);
  await player.match(true, true, true, true);
  await player.hasOnRecord(3);
  expect(JSON.parse(await player.export()).records).toHaveLength(3);
});

test("with storage full, play goes on and what was stored stays", async ({ player, page }) => {
  await player.mystery(7);
  await player.guess(7);
  await player.phone();
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other.${index++}`, "x".repeat(size));
      } catch {}
    }
  });
  await player.guess(...MISSES);
  await player.reads("Le stockage est plein", "notice");
  const file = await player.export(player.hook("notice").getByRole("button", { name: "Exporter" }));
  expect(JSON.parse(file).records).toHaveLength(2);
  await player.reload();
  await player.hasOnRecord(1);
});

const DAMAGES = {
  "cut short": (text) => text.slice(0, -9),
  "not JSON": () => "hello",
  null: () => "null",
  "the wrong shape": () => '{"version":1,"data":[1]}',
  "an impossible game": (text) => text.replace(MISSES[0], `${SECRET} ${SECRET}`),
};
for (const [name, damage] of Object.entries(DAMAGES)) {
  test(`a save that is ${name} is kept aside, and the rest is used`, async ({ player }) => {
    await player.mystery(7);
    await player.guess(7);
    await player.phone();
    await player.guess(MISSES[0]);
    const damaged = damage((await player.stored())[PHONE]);
    await store(player, { [PHONE]: damaged });
    await player.open("#/phone");
    await player.reads("abîmée", "notice");
    await player.guess(MISSES[1]);
    expect(Object.values(await player.stored())).toContain(damaged);
    await player.hasOnRecord(1);
  });
}

test("a save from a newer version is left untouched", async ({ player }) => {
  const newer = '{"version":2,"data":"?"}';
  await store(player, { [PHONE]: newer });
  await player.phone();
  await player.guess(MISSES[0]);
  await player.reads("mettre le site à jour", "notice");
  expect((await player.stored())[PHONE]).toBe(newer);
});

test("two tabs that each finish a game are both on record", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.hasOnRecord(0);
  await other.hasOnRecord(0);
  await player.phone();
  await other.mystery(7);
  await Promise.all([player.guess(SECRET), other.guess(7)]);
  await player.hasOnRecord(2);
  await other.hasOnRecord(2);
});

test("two tabs on one game share its tries, and record it once", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.phone();
  await other.open("#/phone");
  for (const [index, guess] of MISSES.entries()) {
    const [mover, watcher] = index % 2 ? [player, other] : [other, player];
    await mover.guess(guess);
    await expect(watcher.hook("row")).toHaveCount(index + 1);
  }
  await other.isIn("lost");
  await player.hasOnRecord(1);
});

test("erasing asks, offers export, and spares other apps' keys", async ({ player, page }) => {
  await store(player, { "other-app": "mine" });
  await player.mystery(7);
  await player.guess(7);
  await player.hasOnRecord(1);
  await player.button("Tout effacer").click();
  const file = await player.export(
    page.getByRole("dialog").getByRole("button", { name: "Exporter" }),
  );
  expect(JSON.parse(file).records).toHaveLength(1);
  await player.press("confirm");
  await player.sees("played", 0);
  expect(await player.stored()).toEqual({ "other-app": "mine" });
});

test("statistics are per name, and one name's games can be deleted", async ({ player, page }) => {
  await player.mystery(7);
  await player.guess(7);
  await player.open("#/scores");
  await player.rename("Zoé");
  await expect(page.getByText("Aucune statistique sous ce nom")).toBeVisible();
  await player.mystery(7);
  await player.guess(1, 7);
  await player.hasOnRecord(2);
  await expect(page.locator(".statistics")).toContainText(/Jouées 1.*Record 2 essais/);
  await player.button("Supprimer les parties de ce nom").click();
  await player.press("confirm");
  await player.sees("played", 1);
  await player.choose("Noms enregistrés", "Anonyme");
  await expect(page.locator(".statistics")).toContainText("Record 1 essai");
});

test("a question applies only to what it was asked about", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.phone();
  await player.guess(MISSES[0]);
  await player.press("new-game");
  await other.open("#/phone");
  await other.guess(SECRET);
  await expect(player.hook("confirm")).toHaveCount(0);

  await player.hasOnRecord(1);
  await player.button("Supprimer les parties de ce nom").click();
  await other.open("#/scores");
  await other.import(JSON.stringify(exportOf(["a", "b"], "B")));
  await other.rename("B");
  await player.sees("played", 3);
  await player.press("confirm");
  await player.sees("played", 2);
});
