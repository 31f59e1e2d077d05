// A challenge for a class, from the teacher's side: setting, projecting, collecting and reading.

import { scan } from "./support/camera.js";
import { chatOfClass } from "./support/class.js";
import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const PHONE = { viewport: { width: 360, height: 640 } };

test("a class of 30, from setting to CSV", async ({ player: teacher, page }) => {
  const code = await teacher.setChallenge("phone", 2, "3e2");
  const names = ["=1+1", "007", "<b>Zoé</b>", ...Array.from({ length: 27 }, (_, n) => `N${n}`)];
  const links = chatOfClass(code, names).split("\n");
  const chat = links.map((link, place) => `[10:${place}] ${names[place]}: ${link} !`);
  chat[5] = chat[5].replace("#/r/", "#/\n> r/");

  await teacher.collect([...chat, chat[3].toUpperCase(), chat[4].slice(0, -9)].join("\n"));
  await teacher.reads("30 résultats ajoutés, 1 déjà présent, 1 lien abîmé.", "notice");
  await teacher.reads("=1+1, 007, <b>Zoé</b>, N0", "notice");
  expect((await teacher.all("class-row", "name")).toSorted()).toEqual(names.toSorted());
  const file = await teacher.export(teacher.hook("class-csv"));
  const lines = file.trimEnd().split("\r\n");
  expect(lines).toHaveLength(31);
  expect(lines[0]).toMatch(
    /^\uFEFF"Nom";"Manches gagnées";"Essais";"Méthode";"Manche 1";"Manche 2"/,
  );
  expect(lines).toContainEqual(expect.stringMatching(/^"'=1\+1";2;10;\d+;5;5;"non";.*;"'3e2"$/));

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await teacher.press("class-copy");
  await expect(page.getByText("Copié")).toBeVisible();
  const copied = (await page.evaluate(() => navigator.clipboard.readText())).trimEnd().split("\n");
  expect(copied.map((line) => line.split("\t").length)).toEqual(Array(31).fill(10));
  expect(copied).toContainEqual(expect.stringMatching(/^'=1\+1\t2\t10\t/));
});

test("on a phone, the notice of a whole class opens on its count", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const code = await player.setChallenge("phone", 1);
  const names = Array.from({ length: 40 }, (_, n) => `A rather long name ${n}`);
  await player.collect(chatOfClass(code, names));
  await expect(page.getByText("40 résultats ajoutés")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Masquer les noms").check();
  await expect(page.locator("#app")).not.toContainText(names[0]);
});

test("hiding the names folds the class list, and keeps what was typed", async ({
  player,
  page,
}) => {
  await player.collect(chatOfClass(await player.setChallenge("phone", 1), ["Lina"]));
  await page.getByText("Liste de la classe").click();
  await player.hook("roster").fill("PETIT Lina");
  await page.getByLabel("Masquer les noms").check();
  await expect(player.hook("roster")).toBeHidden();
  await page.getByText("Liste de la classe").click();
  await expect(player.hook("roster")).toBeVisible();
  await expect(player.hook("roster")).toHaveValue("PETIT Lina");
});

test("a camera reads both QR codes, and a phone passes on what it scans", async ({
  player,
  browser,
}) => {
  await player.setChallenge("phone", 5, "4e B : révisions");
  const link = await player.value("challenge-link");
  for (const colorScheme of ["light", "dark"]) {
    await player.page.emulateMedia({ colorScheme });
    expect((await scan(player.hook("qr"))).link).toBe(link);
  }

  const pupil = new Player(await browser.newPage({ ...PHONE, colorScheme: "dark" }));
  await pupil.joinAs("é".repeat(20), link);
  for (let round = 1; round <= 5; round++) {
    await pupil.guess(...MISSES);
    await pupil.press(round < 5 ? "next-round" : "hand-in");
  }
  await expect(pupil.hook("qr")).toBeInViewport({ ratio: 1 });
  const handIn = await scan(pupil.hook("qr"));
  expect(handIn.link).toBe(await pupil.value("hand-in-link"));
  expect(handIn.version).toBeLessThanOrEqual(10);

  const camera = new Player(await browser.newPage(PHONE));
  await camera.open(handIn.link);
  await camera.press("teach");
  await camera.reads("1 résultat ajouté", "notice");
  await expect(camera.page).toHaveURL(/#\/class\//);
  await player.import(await camera.export(camera.button("Vers un autre appareil")));
  await expect(player.hook("class-row")).toHaveAttribute("data-guesses", "30");
  await expect(player.hook("claim")).toHaveCount(0);
});

test("a long title stays out of the projected QR code", async ({ player }) => {
  const code = await player.setChallenge("phone", 1, "مراجعة ".repeat(11));
  const read = await scan(player.hook("qr"));
  expect(read.link).toBe((await player.value("challenge-link")).split("?")[0]);
  expect(read.link).toContain(code);
});

test("the screen stays on under a QR code, and no longer", async ({ player, page }) => {
  await page.addInitScript(() => {
    const locks = { held: 0, release: async () => locks.held-- };
    const request = async () => Object.assign(locks, { held: locks.held + 1 });
    Object.defineProperty(navigator, "wakeLock", { value: { request, locks } });
  });
  const held = () => page.evaluate("navigator.wakeLock.locks.held");
  await player.setChallenge("mystery", 1);
  await expect.poll(held).toBe(1);
  await page.goBack();
  await expect.poll(held).toBe(0);
});

test("a wake lock that was refused is asked for again at the next press", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const wakeLock = {
      granted: 0,
      async request() {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        wakeLock.granted += 1;
        return { released: false, release: async () => {} };
      },
    };
    Object.defineProperty(navigator, "wakeLock", { value: wakeLock });
  });
  const granted = () => page.evaluate("navigator.wakeLock.granted");
  await player.setChallenge("mystery", 1);
  expect(await granted()).toBe(0);
  await player.hook("join-code").click();
  await player.hook("qr").click();
  expect(await granted()).toBe(1);
});

test("the clipboard is written inside the press", async ({ player, page }) => {
  await page.addInitScript(() => {
    let isInPress = false;
    addEventListener("click", () => (isInPress = true), true);
    addEventListener("click", () => (isInPress = false));
    navigator.clipboard.writeText = async () => {
      if (!isInPress) throw new DOMException("", "NotAllowedError");
    };
  });
  await player.setChallenge("mystery", 1);
  await player.button("Copier le lien").evaluate((button) => button.click());
  await expect(page.getByText("Copié")).toBeVisible();
});

test("Back finds the table as it was, but not a removed challenge", async ({ player, page }) => {
  const code = await player.setChallenge("phone", 2);
  await player.collect(chatOfClass(code, 120));
  await player.button("Fermer").click();
  await player.button("Essais").click();
  await expect(player.hook("class-row")).toHaveCount(120);
  const guesses = (await player.all("class-row", "guesses")).map(Number);
  expect(guesses).toEqual(guesses.toSorted((a, b) => a - b));

  const link = player.hook("class-row").nth(100).getByTestId("record-link").first();
  await link.click();
  await expect(player.hook("secret")).toBeVisible();
  await page.goBack();
  await expect(link).toBeInViewport();
  expect((await player.all("class-row", "guesses")).map(Number)).toEqual(guesses);

  await link.click();
  await page.getByRole("link", { name: "Page de la classe" }).click();
  await expect(link).toBeInViewport();
  expect((await player.all("class-row", "guesses")).map(Number)).toEqual(guesses);

  await player.open("#/challenge");
  await player.open(`#/class/${code}`);
  await player.button("Supprimer ce défi").click();
  await player.press("confirm");
  await expect(player.hook("create")).toBeVisible();
  await page.evaluate(() => history.go(-3));
  await expect(player.hook("teach")).toBeVisible();
  expect(Object.keys(await player.stored()).filter((key) => /challenge|record/.test(key))).toEqual(
    [],
  );
});

test("the class list says who is missing, takes a stray row, and is offered again", async ({
  player,
  page,
}) => {
  const list = "MARTIN\tZoé\nBEN SALAH\tAmine\nPETIT\tLina";
  const code = await player.setChallenge("phone", 1);
  await page.getByText("Liste de la classe").click();
  await player.hook("roster").fill(list);
  await player.press("roster-apply");
  await player.collect(chatOfClass(code, ["Lili", "zoe martin", "Test"]));
  await expect(player.hook("class-row")).toHaveCount(3);
  expect(await player.all("class-missing", "name")).toEqual(["BEN SALAH Amine", "PETIT Lina"]);

  const row = (name) => page.locator(`[data-testid="class-row"][data-name="${name}"]`);
  await row("Lili").getByText("Qui est-ce").click();
  await player.button("PETIT Lina").click();
  await expect(row("PETIT Lina")).toContainText("signé Lili");
  await row("Test").getByTestId("remove-row").click();
  await player.press("confirm");
  await expect(player.hook("class-row")).toHaveCount(2);
  const lines = (await player.export(player.hook("class-csv"))).trimEnd().split("\r\n").slice(1);
  expect(lines.map((line) => line.split(";", 2).join())).toEqual([
    '"MARTIN Zoé",1',
    '"BEN SALAH Amine",',
    '"PETIT Lina",1',
  ]);

  await player.setChallenge("mystery", 1);
  await expect(player.hook("roster")).toHaveValue(list.replaceAll("\t", " "));
});

test("a class prints at a line per pupil", async ({ player, page }) => {
  await player.collect(chatOfClass(await player.setChallenge("phone", 5, "4e B"), 45));
  await expect(player.hook("class-row")).toHaveCount(45);
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(1);
});

test("Create follows every setting, on a phone's first screen", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.open("#/challenge");
  await expect(player.hook("create")).toBeInViewport({ ratio: 1 });
  await player.hook("challenge-game").selectOption("puzzles");
  await expect(page.getByText("Les chiffres répétés")).toBeVisible();
  await expect(page.locator("main form :is(input, select, button)").last()).toHaveAttribute(
    "data-testid",
    "create",
  );
});

test("a typed number is masked, and its link allows no more help", async ({ player, page }) => {
  await player.open("#/challenge");
  await page.locator("form .toggle input").filter({ visible: true }).first().uncheck();
  const number = page.getByLabel("Le numéro à deviner");
  await number.pressSequentially(SECRET);
  await expect(number).toHaveCSS("-webkit-text-security", "disc");
  await expect(page.locator("[type=password], details .masked")).toHaveCount(0);
  await number.press("Enter");
  await player.joinAs("A", await player.value("challenge-link"));
  await expect(player.hook("hint")).toHaveCount(0);
  await player.guess(SECRET);
  await player.isIn("won");
  await expect(player.hook("challenge")).toHaveCount(0);
});
