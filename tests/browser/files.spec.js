// Export and import.

import { expect, exportOf, test } from "./support/player.js";

const CLEAN = JSON.stringify(exportOf(["a", "b"], "Zoé"));

test.beforeEach(({ player }) => player.open("#/scores"));

test("an import is a union, however often it is made", async ({ player }) => {
  await player.mystery(7);
  await player.guess(7);
  await player.hasOnRecord(1);
  await player.import(CLEAN);
  await player.reads("2 parties ajoutées", "notice");
  const file = await player.export();
  await player.import(file);
  await player.reads("0 partie ajoutée, 3 déjà présentes", "notice");
  await player.reload();
  expect(await player.export()).toBe(file);
});

test("a file's harmless variants import alike", async ({ player }) => {
  const { records, version, format } = JSON.parse(CLEAN);
  const reordered = JSON.stringify({ records, note: [1], version, format }, null, "\t");
  const variants = [
    CLEAN,
    `\uFEFF${CLEAN}`,
    reordered.replaceAll("\n", "\r\n"),
    Buffer.from(`\uFEFF${reordered}`, "utf16le"),
  ];
  const exports = new Set();
  for (const variant of variants) {
    await player.import(variant);
    await player.sees("played", 2);
    exports.add(await player.export());
    await player.button("Tout effacer").click();
    await player.press("confirm");
    await player.sees("played", 0);
  }
  expect(exports.size).toBe(1);
});

test("a bad file is refused with its cause, and nothing changes", async ({ player }) => {
  await player.import(CLEAN);
  await player.sees("played", 2);
  const before = await player.stored();
  const files = {
    vide: "",
    "pas un export": '{"a":1}',
    tronqué: CLEAN.slice(0, -20),
    imbriqué: "[".repeat(100_000),
    "20 Mo": Buffer.alloc(20_000_001, " "),
    "plus récente": CLEAN.replace('"version":1', '"version":2'),
  };
  for (const [cause, file] of Object.entries(files)) {
    await player.import(file);
    await player.reads(cause, "notice");
  }
  expect(await player.stored()).toEqual(before);
});

test("impossible records are left out, and counted", async ({ player }) => {
  const file = exportOf(["a", "b", "c"]);
  file.records[0].secret = "101";
  await player.import(JSON.stringify(file));
  await player.reads("2 parties ajoutées, 1 écartée", "notice");
});

test("an import that would not fit is refused whole", async ({ player, page }) => {
  await page.evaluate(() => localStorage.setItem("other-app", "x".repeat(5_200_000)));
  await player.import(JSON.stringify(exportOf([...Array(1000).keys()])));
  await player.reads("pas assez de place", "notice");
  expect(Object.keys(await player.stored())).toEqual(["other-app"]);
});

test("a class's files are imported at once, less the bad one", async ({ player }) => {
  await player.import(CLEAN, "", JSON.stringify(exportOf(["c"])));
  await player.reads("3 parties ajoutées. 1 fichier refusé : le fichier est vide", "notice");
});
