// Names, joins and second devices: no slip loses, mixes or revives a game.

import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

/** Another browser, open on its scores. */
async function device(browser) {
  const other = new Player(await browser.newPage());
  await other.open("#/scores");
  return other;
}

async function carry(from, to) {
  await from.open("#/scores");
  await to.open("#/scores");
  await to.import(await from.export());
  await to.reads("Import terminé", "notice");
}

function isPlaying(player, name) {
  return expect(player.hook("players")).toHaveAttribute("data-name", name);
}

function hasPlayers(player, names) {
  return expect(player.hook("viewed-player").locator("option")).toHaveText(names);
}

test("a mended typo keeps the games, and a newcomer gets none", async ({ player, page }) => {
  await player.campaign("hard", 50);
  await player.guess(50);
  await player.press("players");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText([
    "Anonyme",
    /^Donner mon nom/,
    /^Je suis quelqu'un d'autre/,
    "Fermer",
  ]);
  await page.keyboard.press("Escape");
  await player.rename("Yasmin");
  await player.rename("Yasmine");
  await player.sees("score", 300);

  await player.rename("Karim", "add-player");
  await player.isIn("setup");
  await player.changeTo("Yasmine");
  await player.sees("score", 300);
  for (const route of ["#/phone/daily", "#/campaign", "#/scores"]) {
    await player.open(route);
    await expect(player.hook("player")).toHaveCount(0);
  }
  await hasPlayers(player, ["Karim", "Yasmine"]);
});

test("a blank name and the nameless player's are refused", async ({ player, page }) => {
  await player.open("#/");
  await player.rename(" \u200B", "add-player");
  await expect(page.getByRole("dialog")).toContainText("Écrivez un nom");
  await player.hook("player-name").fill("anonyme");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("joueur sans nom");
  await expect(player.hook("player-name")).toHaveValue("anonyme");
});

test("a backup of two is restored in one press, and a join asks and is undone", async ({
  player,
  browser,
}) => {
  for (const [name, button] of [["Amel"], ["Bilel", "add-player"]]) {
    await player.open("#/");
    await player.rename(name, button);
    await player.mystery(7);
    await player.guess(7);
  }
  const moved = await device(browser);
  await carry(player, moved);
  await moved.reads(/Amel.*Bilel/, "notice");
  await expect(moved.hook("restore")).toHaveAttribute("data-look", "main");
  await moved.press("restore");
  await isPlaying(moved, "Amel");
  await hasPlayers(moved, ["Amel", "Bilel"]);

  await moved.hook("viewed-player").selectOption({ label: "Bilel" });
  await moved.press("claim");
  await expect(moved.page.getByRole("dialog")).toContainText(/Amel.*Bilel/);
  await moved.press("confirm");
  await expect(moved.hook("record-link")).toHaveCount(2);
  await moved.press("unjoin");
  await hasPlayers(moved, ["Amel", "Bilel"]);

  await moved.page.getByText("Exporter un joueur, supprimer").click();
  await moved.button("Supprimer ce joueur").click();
  const backup = JSON.parse(await moved.export(moved.button("Exporter")));
  expect([backup.players.length, backup.records.length]).toEqual([1, 1]);
  await moved.press("confirm");
  await moved.reads(/supprimés.*qui joue/, "notice");
  await moved.sees("played", 1);
  await moved.press("players");
  await expect(moved.hook("player-row")).toHaveCount(1);
  await moved.page.close();
});

test("what a second device ends and renames comes back", async ({ player, browser }) => {
  await player.campaign("easy", 50, "Yasmin");
  await player.phone();
  await player.guess(MISSES[0]);
  const second = await device(browser);
  await carry(player, second);
  await second.press("claim");
  await second.rename("Yasmine");
  await second.open("#/campaign");
  await second.match(true, true, true, true);
  await second.press("quit", "confirm");
  await player.open("#/phone");
  await player.guess(SECRET);
  await second.open("#/phone");
  await second.guess(MISSES[1], SECRET);

  await carry(second, player);
  await player.reads(/finie deux fois.*Yasmin.*Yasmine/, "notice");
  await isPlaying(player, "Yasmine");
  await player.sees("played", 3);
  await expect(player.hook("record-link").filter({ hasText: "ne compte pas" })).toHaveCount(1);
  await player.open("#/campaign");
  await player.isIn("setup");
  await second.page.close();
});

test("of two games on a page both are kept, and the one further on is shown", async ({
  player,
  browser,
}) => {
  await player.open("#/");
  await player.rename("Amel");
  const second = await device(browser);
  await carry(player, second);
  await second.press("claim");
  await second.phone();
  await second.guess(MISSES[0], MISSES[1]);
  await player.phone();
  await player.guess(MISSES[2]);

  await carry(second, player);
  await expect(player.hook("confirm")).toHaveCount(0);
  await carry(player, second);
  for (const each of [player, second]) {
    await each.open("#/phone");
    await each.sees("tries-left", 4);
    await each.press("new-game");
    await each.press("confirm");
    await expect(each.hook("row")).toHaveAttribute("data-guess", MISSES[2]);
  }
  await second.page.close();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("closing the share sheet records no backup", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.shares = 0;
      navigator.share = async () => {
        if (++window.shares === 1) throw new DOMException("closed", "AbortError");
      };
    });
    await player.open("#/scores");
    await page.getByText("Le téléchargement ne marche pas").click();
    await player.button("Partager ou copier la sauvegarde").click();
    await page.waitForFunction("shares === 1");
    expect(await player.stored()).not.toHaveProperty(["devinettes.backup"]);
    await player.button("Partager ou copier la sauvegarde").click();
    await expect(page.getByText("Dernière sauvegarde")).toBeVisible();
  });
});
