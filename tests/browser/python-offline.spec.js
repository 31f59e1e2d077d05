// Who downloads Python, and how it stays for offline use.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectKeptForOffline, expectUpdate, test } from "./support/deployment.js";
import { Programmer } from "./support/python.js";
import { visit } from "./support/tour.js";

/** Gives the exercises' folder another name, as a release that changes any of its files does. */
function renameExercises(root) {
  const before = readdirSync(join(root, "python")).find((name) => name.startsWith("page-"));
  const after = `page-${"0".repeat(16)}`;
  renameSync(join(root, "python", before), join(root, "python", after));
  for (const path of [join(root, "index.html"), join(root, "python", after, "files.json")]) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(before, after));
  }
}

test("Python comes only at a press, once, and stays offline through the next release", async ({
  page,
  site,
}) => {
  test.setTimeout(240_000);
  const asked = [];
  const count = (pattern) => asked.filter((path) => pattern.test(path)).length;
  site.intercept = (request, response, next) => {
    asked.push(request.path);
    // Some hosts know no type for these files.
    if (/\.whl$|asm\.wasm$/.test(request.path)) response.type("application/octet-stream");
    next();
  };
  const pupil = new Programmer(page);
  await pupil.open("#/phone");
  await expectKeptForOffline(page);
  expect(count(/python/)).toBe(0);

  await pupil.openExercise("mystery");
  await pupil.isTold("6 Mo");
  expect(count(/runtime-/)).toBe(0);
  await pupil.run("print(6 * 7)");
  await pupil.isTold("42");
  expect(count(/numpy/)).toBe(0);
  await pupil.run("from numpy import array\nprint(array([6, 7]) * 2)");
  await pupil.isTold("[12 14]");

  site.deploy("second");
  renameExercises(site.root);
  await expectUpdate(page, "second");
  expect([count(/asm\.wasm/), count(/numpy/)]).toEqual([1, 1]);

  site.disconnect();
  await visit(page, "#/exercises/mystery");
  await pupil.press("run-program");
  await pupil.isTold("[12 14]");
  await pupil.open("#/exercises");
  expect(await pupil.export(pupil.hook("checker"))).toContain("def check_program");
});

test("a download that is cut short is not kept, and the next press mends it", async ({
  page,
  site,
}) => {
  site.intercept = (request, response, next) =>
    request.path.endsWith("stdlib.zip") ? response.send("PK") : next();
  const pupil = new Programmer(page);
  await pupil.openExercise("mystery");
  await pupil.run("print(6 * 7)");
  await pupil.isTold("Le téléchargement a échoué");

  site.intercept = (_request, _response, next) => next();
  await pupil.press("run-program");
  await pupil.isTold("42");
});
