// Names, joins and second devices: no slip loses, mixes or revives a game.

import { expect, exportOf, MISSES, Player, SECRET, test } from "./support/player.js";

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
  await expect(moved.page.getByRole("dialog")).toContainText(/Amel.*1\spartie.*Bilel.*1\spartie/);
  await moved.press("confirm");
  await hasPlayers(moved, ["Amel", "Bilel"]);

  await moved.page.getByText("Supprimer un joueur ou tout effacer").click();
  await moved.button(/^Supprimer le joueur/).click();
  const backup = JSON.parse(await moved.export(moved.button("Exporter d'abord")));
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
    await each.reads("votre autre partie", "notice");
  }
  await second.page.close();
});

test("copies of one browser profile give each pupil their own row", async ({ player, browser }) => {
  const code = await player.setChallenge("mystery", 1);
  const master = await device(browser);
  await master.open("#/phone");
  const storageState = await master.page.context().storageState();
  await master.page.close();
  for (const name of ["Amel", "Bilel"]) {
    const pupil = new Player(await browser.newPage({ storageState }));
    await pupil.joinAs(name, `#/c/${code}`);
    await pupil.guess(50);
    await pupil.press("hand-in");
    await player.collect(await pupil.value("hand-in-link"));
    await pupil.page.close();
  }
  await expect(player.hook("class-row")).toHaveCount(2);
});

test("a join asks about a nameless player's games, and holds to its question", async ({
  player,
  context,
}) => {
  await player.mystery(7);
  await player.guess(7);
  await player.open("#/scores");
  await player.import(JSON.stringify(exportOf([1, 2, 3], "Zoé")));
  await player.press("claim");
  await expect(player.page.getByRole("dialog")).toContainText(
    /Anonyme.*1\spartie.*Zoé.*3\sparties/,
  );
  await player.page.goBack();
  await expect(player.hook("confirm")).toHaveCount(0);
  await hasPlayers(player, ["Anonyme", /Zoé/]);

  await player.press("claim");
  const otherTab = new Player(await context.newPage());
  await otherTab.open("#/");
  await otherTab.rename("Bilel", "add-player");
  await isPlaying(player, "Bilel");
  await player.press("confirm");
  await hasPlayers(player, ["Bilel", "Zoé"]);
  await expect(player.hook("record-link")).toHaveCount(0);
  await player.changeTo("Zoé");
  await expect(player.hook("record-link")).toHaveCount(4);
});

test("a nameless player who types a player's name is asked whether it is them", async ({
  player,
  page,
}) => {
  await player.mystery(7);
  await player.guess(7);
  await player.open("#/scores");
  await player.rename("Amel", "add-player");
  await player.changeTo("Anonyme");
  await player.rename("amel");
  await expect(page.getByRole("dialog")).toContainText(/Est-ce vous.*1\spartie/);
  await player.button("Non, ce n'est pas moi").click();
  await expect(page.getByRole("dialog")).toContainText("porte déjà ce nom");
  await player.hook("player-name").press("Enter");
  await expect(player.button("Non, ce n'est pas moi")).toBeFocused();
  await player.press("confirm");
  await hasPlayers(player, ["Amel"]);
  await expect(player.hook("record-link")).toHaveCount(1);
});

test("a backup's players are in the header's list once the notice is gone", async ({ player }) => {
  await player.open("#/scores");
  await player.import(JSON.stringify(exportOf([1], "Zoé")), JSON.stringify(exportOf([2], "Ali")));
  await expect(player.hook("restore")).toBeVisible();
  await player.open("#/phone");
  await player.press("players");
  expect(await player.all("imported-row", "name")).toEqual(["Ali", "Zoé"]);
  await player.hook("imported-row").last().click();
  await isPlaying(player, "Zoé");
  await player.press("players");
  expect(await player.all("player-row", "name")).toEqual(["Zoé"]);
  expect(await player.all("imported-row", "name")).toEqual(["Ali"]);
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
