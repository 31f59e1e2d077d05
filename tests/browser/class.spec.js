// A challenge for a class: setting, projecting, playing, handing in, collecting and reading.

import { scan } from "./support/camera.js";
import { chatOfClass, revealSecrets } from "./support/class.js";
import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const PHONE = { viewport: { width: 360, height: 640 } };

async function setChallenge(teacher, game, rounds, title = "") {
  await teacher.open("#/challenge");
  await teacher.hook("challenge-game").selectOption(game);
  await teacher.hook("challenge-rounds").selectOption(String(rounds));
  await teacher.hook("challenge-title").fill(title);
  await teacher.press("create");
  return teacher.value("join-code");
}

async function collect(teacher, chat) {
  await teacher.hook("collect").fill(chat);
  await teacher.press("collect-apply");
}

/** Runs in the page, which is quicker than driving it: each pupil sits down, wins, and hands in. */
async function takeTurns([names, secret]) {
  const hook = async (name) => {
    const find = () => document.querySelector(`[data-testid="${name}"]`);
    while (!find()) await new Promise((resolve) => setTimeout(resolve));
    return find();
  };
  const links = [];
  for (const name of names) {
    const field = Object.assign(await hook("player"), { value: name });
    field.dispatchEvent(new Event("change", { bubbles: true }));
    const entry = await hook("entry");
    for (const key of [...secret, "Enter"]) {
      entry.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
    (await hook("hand-in")).click();
    links.push((await hook("hand-in-link")).dataset.value);
  }
  return links;
}

test("a class of 30, from setting to CSV", async ({ player: teacher, browser }) => {
  // The teacher's part is 8 actions: 5 to set, 2 to collect, and the CSV.
  const code = await setChallenge(teacher, "phone", 1, "=4e B");
  const [secret] = await revealSecrets(teacher.page);

  // A pupil's is 3 beyond playing and their name: the code, Enter, and handing in.
  const pupil = new Player(await browser.newPage());
  await pupil.open("#/");
  await pupil.hook("join").fill(code.toUpperCase().replace(/..../g, "$& "));
  await pupil.hook("join").press("Enter");
  await pupil.rename("=1+1");
  await pupil.guess(MISSES[0], secret);
  await pupil.press("hand-in");
  const others = ["<b>Zoé</b>", "ليلى", ...Array.from({ length: 27 }, (_, n) => `N${n}`)];
  const names = ["=1+1", ...others];
  const links = [await pupil.value("hand-in-link")];
  links.push(...(await pupil.page.evaluate(takeTurns, [others, secret])));
  const chat = links.map((link, place) => `[10:${place}] ${names[place]}: ${link} !`);

  await collect(teacher, [...chat, chat[3].toLowerCase(), chat[4].slice(0, -9)].join("\n"));
  await teacher.reads("30 résultats ajoutés, 1 déjà présent, 1 lien abîmé.", "notice");
  expect((await teacher.all("class-row", "name")).toSorted()).toEqual(names.toSorted());
  const lines = (await teacher.export(teacher.hook("class-csv"))).trimEnd().split("\r\n");
  expect(lines).toHaveLength(31);
  expect(lines[0]).toMatch(/^\uFEFF"Nom";"Manches gagnées";"Coups";/);
  expect(lines).toContainEqual(expect.stringMatching(/^"'=1\+1";1;2;"non";.*;"'=4e B"$/));
});

test("a camera reads both QR codes, in the dark theme too", async ({ player, browser }) => {
  await setChallenge(player, "phone", 5, "4e B : révisions");
  const link = await player.value("challenge-link");
  for (const colorScheme of ["light", "dark"]) {
    await player.page.emulateMedia({ colorScheme });
    expect((await scan(player.hook("qr"))).link).toBe(link);
  }

  const pupil = new Player(await browser.newPage({ ...PHONE, colorScheme: "dark" }));
  await pupil.open(link);
  await pupil.rename("é".repeat(20));
  for (let round = 1; round <= 5; round++) {
    for (const miss of MISSES) await pupil.enter(miss);
    await pupil.press(round < 5 ? "next-round" : "hand-in");
  }
  await expect(pupil.hook("qr")).toBeInViewport({ ratio: 1 });
  const handIn = await scan(pupil.hook("qr"));
  expect(handIn.link).toBe(await pupil.value("hand-in-link"));
  expect(handIn.version).toBeLessThanOrEqual(10);

  // The teacher's camera opens another tab, and the projected one fills by itself.
  const camera = new Player(await player.page.context().newPage());
  await camera.open(handIn.link);
  await camera.reads("1 résultat ajouté", "notice");
  await expect(camera.page).toHaveURL(/#\/class\//);
  await expect(player.hook("class-row")).toHaveAttribute("data-guesses", "30");
});

test("the table sorts, opens a game, and is removed in one step", async ({ player, page }) => {
  const code = await setChallenge(player, "phone", 2);
  await collect(player, chatOfClass(code, await revealSecrets(page), 12));
  await player.button("Coups").click();
  const guesses = (await player.all("class-row", "guesses")).map(Number);
  expect(guesses).toHaveLength(12);
  expect(guesses).toEqual(guesses.toSorted((a, b) => a - b));

  await player.hook("record-link").first().click();
  await player.press("confirm");
  await expect(player.hook("review-row").first()).toBeVisible();
  await page.goBack();
  await player.button("Supprimer ce défi").click();
  await player.press("confirm");
  await expect(player.hook("join")).toBeVisible();
  await expect(page.locator(".challenges li")).toHaveCount(0);
  await player.hasOnRecord(0);
});

test("a typed number is masked, and its link allows no more help", async ({ player, page }) => {
  await player.open("#/challenge");
  await page.getByLabel("Indices et crayon").uncheck();
  const number = page.getByLabel("Le numéro à deviner");
  await expect(number).toHaveAttribute("type", "password");
  await number.pressSequentially(`${SECRET}\n`);
  const link = await player.value("challenge-link");
  await player.open(link);
  await expect(player.hook("hint")).toHaveCount(0);
  await player.guess(SECRET);
  await player.press("challenge");
  await player.sees("challenge-link", link);
  await expect(page.getByLabel("Indices et crayon")).toHaveCount(0);
});

test("a mistyped code says so, and stays to be corrected", async ({ player, page }) => {
  await player.open("#/");
  await player.hook("join").pressSequentially("cjgc jvvg pdts gtdn bc\n");
  await player.reads("une lettre est fausse ou manquante", "notice");
  await expect(player.hook("notice")).toBeInViewport();
  await page.keyboard.type("c\n");
  await player.guess(SECRET);
  await player.isIn("won");
});
