// Hand-ins on their way to the class's table, and to the right line of the class list.

import { chatOfClass } from "./support/class.js";
import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const row = (page, text) => page.getByTestId("class-row").filter({ hasText: text });

/** The links of `names`, opened on the site under test. */
const linksOf = (code, names) =>
  chatOfClass(code, names)
    .split("\n")
    .map((link) => link.slice(link.indexOf("#")));

async function useList(teacher, list) {
  await teacher.page.getByText("Liste de la classe").click();
  await teacher.hook("roster").fill(list);
  await teacher.press("roster-apply");
}

test("a school's list gives its names, and a doubtful result waits for two presses", async ({
  player,
  page,
}) => {
  const code = await player.setChallenge("phone", 1);
  await useList(player, "Léa Petit, Tom Faure, Zoé Martin");
  await expect(page.getByText("La ligne 1 semble contenir plusieurs noms")).toBeVisible();
  const list = "Nom;Prénom;Né(e) le\nAli;Mohamed;01/02/2012\nMohamed;Ali;03/04/2012";
  await player.hook("roster").fill(list);
  await player.press("roster-apply");
  await expect(page.getByText("La liste compte 2 noms")).toBeInViewport();
  await expect(player.hook("roster")).toHaveValue("Ali Mohamed\nMohamed Ali");
  expect(JSON.stringify(await player.stored())).not.toContain("/2012");

  await player.collect(chatOfClass(code, ["Mohamed Ali", "ali mohamed"]));
  await expect(page.getByText("1 résultat n'a pas encore de place")).toBeVisible();
  expect(await player.all("class-missing", "name")).toEqual(["Ali Mohamed"]);
  await row(page, "Qui est-ce").getByText("Qui est-ce").click();
  await player.button("Ali Mohamed").click();
  await expect(player.hook("class-missing")).toHaveCount(0);
  const lines = (await player.export(player.hook("class-csv"))).trimEnd().split("\r\n").slice(1);
  expect(lines.map((line) => line.split(";", 3).join())).toEqual([
    '"Ali Mohamed",1,5',
    '"Mohamed Ali",1,5',
  ]);
  expect(lines[0]).toContain("signé ali mohamed");
});

test("files of every kind, chosen together, share one notice that hides names on request", async ({
  player,
  page,
  browser,
}) => {
  const code = await player.setChallenge("phone", 1);
  const [lina, sami] = linksOf(code, ["Lina", "Sami"]);
  const phone = new Player(await browser.newPage());
  await phone.open(new URL(sami, page.url()).href);
  await phone.press("teach");
  const classFile = await phone.export(phone.button("Vers un autre appareil"));

  await player
    .hook("import")
    .setInputFiles([
      file("lina.txt", encodeURIComponent(encodeURIComponent(lina))),
      file("class.json", classFile),
      file("Karim.zip", "PK\x03\x04"),
      file("year.txt", "bonjour ".repeat(130_000)),
    ]);
  for (const text of ["1 résultat ajouté.Lina", "Sami", "Karim.zip", "compressé", "trop long"]) {
    await player.reads(text, "notice");
  }
  await expect(player.hook("class-row")).toHaveCount(2);

  await player.rename("Nora");
  await page.getByLabel("Masquer les noms").check();
  await player.reads("Un fichier est compressé", "notice");
  await expect(page.locator("#app")).not.toContainText(/Lina|Sami|Karim|Nora/);
});

test("a file that is dropped on the box is collected", async ({ player, page }) => {
  const chat = chatOfClass(await player.setChallenge("phone", 1), ["Lina"]);
  const dataTransfer = await page.evaluateHandle((chat) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([chat], "lina.txt"));
    return dragged;
  }, chat);
  await player.hook("collect").dispatchEvent("drop", { dataTransfer });
  await player.reads("1 résultat ajouté", "notice");
});

test("a class's file leads to its page on a device that has never seen it", async ({
  player,
  page,
  browser,
}) => {
  await player.collect(chatOfClass(await player.setChallenge("phone", 1, "4e B"), ["Lina"]));
  const classFile = await player.export(player.button("Vers un autre appareil"));
  await expect(page.getByText("Ouvrir le fichier d'une classe")).toBeVisible();

  const other = new Player(await browser.newPage());
  await other.open(new URL("#/challenge", page.url()).href);
  await other.page.getByLabel("Ouvrir le fichier d'une classe").setInputFiles(file("a", classFile));
  await other.page.getByRole("link", { name: "4e B" }).click();
  await expect(other.hook("class-row")).toHaveAttribute("data-name", "Lina");
});

test("on the scores page, a class's file leads to its table and offers no pupil's games", async ({
  player,
  page,
  browser,
}) => {
  const code = await player.setChallenge("phone", 1);
  await player.joinAs("Lina", `#/c/${code}`);
  await player.guess("12345678");
  await player.open(`#/class/${code}`);
  const classFile = await player.export(player.button("Vers un autre appareil"));

  const other = new Player(await browser.newPage());
  await other.open(new URL("#/scores", page.url()).href);
  await other.import(classFile);
  await other.reads("Lina", "notice");
  await expect(other.hook("claim")).toHaveCount(0);
  await other.hook("notice").getByRole("link", { name: "Page de la classe" }).click();
  await expect(other.hook("class-row")).toHaveAttribute("data-name", "Lina");
});

test("neither Back nor a reload brings back a removed row", async ({ player, page, browser }) => {
  const code = await player.setChallenge("phone", 1);
  const [lina] = linksOf(code, ["Lina"]).map((link) => new URL(link, page.url()).href);
  const phone = new Player(await browser.newPage());
  await phone.open(lina);
  await phone.open(page.url());
  await phone.press("teach");
  await phone.collect(lina);
  await phone.press("remove-row", "confirm");
  await expect(phone.hook("class-row")).toHaveCount(0);

  await phone.page.goBack();
  await expect(phone.button("Ajouter ce résultat")).toBeVisible();
  await phone.reload();
  await expect(phone.button("Ajouter ce résultat")).toBeVisible();
  expect(JSON.stringify(await phone.stored())).not.toContain("Lina");
  await phone.button("Ajouter ce résultat").click();
  await phone.reads("1 résultat ajouté.Lina", "notice");
});

test("a link that opens a new tab of the teacher's is collected at once", async ({
  player,
  context,
}) => {
  const [lina] = linksOf(await player.setChallenge("phone", 1), ["Lina"]);
  const tab = new Player(await context.newPage());
  await tab.open(lina);
  await tab.reads("1 résultat ajouté.Lina", "notice");
  await expect(tab.page).toHaveURL(/#\/class\//);
  await expect(player.hook("class-row")).toHaveCount(1);
});

test("on the teacher's computer, playing after the numbers were shown is remarked", async ({
  player,
  page,
}) => {
  await player.open("#/challenge");
  await page.getByLabel("Le numéro à deviner").fill(SECRET);
  await player.press("create");
  const classPage = `#/class/${await player.value("join-code")}`;
  for (const name of ["Amel", "Bilel"]) {
    await page.getByRole("link", { name: "Jouer ce défi" }).click();
    await player.joinAs(name);
    await player.guess(MISSES[0], SECRET);
    await player.open(classPage);
    await page.getByLabel("Montrer les nombres").check();
  }
  await expect(row(page, "Amel")).not.toHaveAttribute("data-saw-answers");
  await expect(row(page, "Bilel")).toHaveAttribute("data-saw-answers", "true");
});
