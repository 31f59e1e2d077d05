// A challenge for a class, from a pupil's side: joining, the name, playing and handing in.

import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const CHOSEN = "#/c/cjgcjvvgpdtsgtdnbcc";

/** Finds a mystery number by halving, and returns it. */
async function halve(pupil) {
  for (let [low, high] = [1, 100]; ; ) {
    const guess = (low + high) >> 1;
    await pupil.guess(guess);
    const clue = (await pupil.all("row", "clue")).at(-1);
    if (clue === "found") return guess;
    [low, high] = clue === "higher" ? [guess + 1, high] : [low, guess - 1];
  }
}

test("a mistyped code says so, and stays to be corrected", async ({ player, page }) => {
  await player.open("#/");
  await player.hook("join").pressSequentially("cjgc jvvg pdts gtdn bc\n");
  await player.reads("une lettre est fausse ou manquante", "notice");
  await expect(player.hook("notice")).toBeInViewport();
  await page.keyboard.type("c\n");
  await player.isIn("setup");
  await page.keyboard.type("Zoé\n");
  await player.isIn("playing");
  await page.keyboard.type(`${SECRET}\n`);
  await player.isIn("won");
});

test("a name is asked once in each tab, before any board", async ({ player, context }) => {
  await player.open(CHOSEN);
  await player.hook("player").press("Enter");
  await expect(player.hook("player")).toHaveAttribute("aria-invalid", "true");
  await player.joinAs("Amel");
  await player.guess(SECRET);
  await player.reload();
  await player.isIn("won");

  const next = new Player(await context.newPage());
  await next.open(CHOSEN);
  await next.isIn("setup");
  await expect(next.hook("secret")).toHaveCount(0);
  await next.joinAs("Bilel");
  await expect(next.hook("row")).toHaveCount(0);

  // Amel's tab does not follow Bilel into his game.
  await player.isIn("setup");
  await player.hook("player-row").filter({ hasText: "Amel" }).click();
  await player.press("confirm");
  await player.isIn("won");
  await next.isIn("setup");
});

test("after an unfinished hand-in, the next pupil gets neither the board nor the name", async ({
  player,
  page,
}) => {
  await player.joinAs("Zoé", CHOSEN);
  await player.guess(MISSES[0]);
  await player.press("hand-in");
  await player.reload();
  await player.press("next-pupil");

  await player.hook("player-row").click();
  await player.button("Non, ce n'est pas moi").click();
  await player.hook("player").pressSequentially("zoe\n");
  await expect(page.getByRole("dialog")).toContainText("Êtes-vous bien Zoé");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Ajoutez votre nom de famille")).toBeVisible();
  await expect(player.hook("row")).toHaveCount(0);
  await page.keyboard.type(" M\n");
  await player.isIn("playing");
  await expect(player.hook("players")).toHaveAttribute("data-name", "zoe M");
  await expect(player.hook("row")).toHaveCount(0);
});

test("a new name takes nameless games only if they are said to be its own", async ({ player }) => {
  await player.phone();
  await player.guess(SECRET);
  await player.open(CHOSEN);
  await player.hook("player").fill("Amel");
  await player.hook("player").press("Enter");
  await player.button("Quelqu'un d'autre").click();
  await player.isIn("playing");
  await player.press("players");
  expect((await player.all("player-row", "name")).toSorted()).toEqual(["", "Amel"]);
});

test("a hand-in is in view, unfinished too, and follows a mended name", async ({
  player: teacher,
  browser,
}) => {
  await teacher.setChallenge("phone", 2, "4e B\u202E");
  const pupil = new Player(await browser.newPage(SMALL_PHONE));
  await pupil.joinAs("Amle", await teacher.value("challenge-link"));
  await pupil.guess(MISSES[0]);
  await expect(pupil.page.getByText("Manche 1 sur 2", { exact: true })).toBeInViewport();
  await expect(pupil.hook("hand-in")).toBeInViewport({ ratio: 1 });
  await expect(pupil.button(/^0/)).toBeInViewport({ ratio: 1 });
  await pupil.press("hand-in");
  await expect(pupil.hook("qr")).toBeInViewport({ ratio: 1 });
  const first = await pupil.value("hand-in-link");
  await teacher.open(first);
  await teacher.reads("Amle", "notice");

  await pupil.rename("Amel");
  await expect(pupil.hook("hand-in-link")).not.toHaveAttribute("data-value", first);
  await teacher.import(await pupil.export(pupil.button("Enregistrer le fichier")), "Bonjour");
  await teacher.reads("1 résultat mis à jour.Amel", "notice");
  await teacher.reads("aucun résultat lisible", "notice");
  expect(await teacher.all("class-row", "name")).toEqual(["Amel"]);

  await pupil.guess(...MISSES.slice(1));
  await expect(pupil.hook("qr")).toHaveCount(0);
  await pupil.press("next-round");
  await pupil.guess(...MISSES);
  await expect(pupil.page.locator('main [data-look="main"]:visible')).toHaveAttribute(
    "data-testid",
    "hand-in",
  );
  await expect(pupil.hook("hand-in")).toBeInViewport({ ratio: 1 });
});

test("no screen of a pupil's leads to the answers, and the table shows who opened them", async ({
  player: teacher,
  browser,
}) => {
  const code = await teacher.setChallenge("mystery", 1);
  const link = await teacher.value("challenge-link");
  const shared = new Player(await browser.newPage());
  await shared.joinAs("Amel", link);
  await halve(shared);
  await shared.press("hand-in");
  const honest = await shared.value("hand-in-link");
  await shared.press("next-pupil");
  await shared.joinAs("Bilel");
  await shared.guess(1);

  for (const address of [link.replace(/#.*/, "#/"), link.replace(/#.*/, "#/scores"), honest]) {
    await shared.open(address);
    await expect(shared.page.locator('[href*="#/class/"], [data-testid="class-row"]')).toHaveCount(
      0,
    );
  }
  await shared.open(link.replace("#/c/", "#/class/"));
  await shared.press("teach");
  await shared.sees("join-code", code);
  await shared.open(link);
  await shared.press("hand-in");

  await teacher.collect(`${honest} ${await shared.value("hand-in-link")}`);
  const row = (name) => teacher.page.locator(`[data-testid="class-row"][data-name="${name}"]`);
  await expect(row("Bilel")).toHaveAttribute("data-saw-answers", "true");
  await expect(row("Amel")).not.toHaveAttribute("data-saw-answers");
  await expect(row("Amel")).toHaveAttribute("data-method", "100");
});
