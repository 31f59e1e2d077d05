// Real Python in an exercise's page. These tests share one page, so that Python starts few times.

import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { REPOSITORY } from "./support/host.js";
import { Programmer, pythonFile } from "./support/python.js";

test.describe.configure({ mode: "default", timeout: 300_000 });

let pupil;

test.beforeAll(async ({ browser }, { project }) => {
  const { baseURL, locale, serviceWorkers } = project.use;
  pupil = new Programmer(await browser.newPage({ baseURL, locale, serviceWorkers }));
  await pupil.openExercise("phone");
});

test.afterAll(() => pupil.page.close());

/** The Python that scripts/test-python has set up, which has numpy. */
function localPython() {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const tools = process.env.DEVINETTES_TOOLS ?? join(cache, "devinettes/tools");
  return join(tools, "python-venv/bin/python");
}

/** Every sample program, with what CPython says of it for each exercise of which it holds a step. */
function verdictsOfCPython() {
  const script = `
import glob, json, runpy
from checker import check_program
paths = sorted(glob.glob("tests/samples/*.py") + glob.glob("solutions/*.py"))
programs = {path: open(path, encoding="utf-8").read() for path in paths}
programs.update(item for item in runpy.run_path("tests/programs.py").items() if item[0].isupper())
cases = []
for exercise in ["phone", "mystery", "campaign"]:
    for name, program in programs.items():
        events = []
        check_program(program, exercise, "bac", "fr", events.append)
        results = {event["step"]: event["result"] for event in events if event["type"] == "step"}
        if set(results.values()) != {"missing"}:
            cases.append({"exercise": exercise, "name": name, "program": program, "results": results})
print(json.dumps(cases))`;
  const options = { cwd: join(REPOSITORY, "python"), encoding: "utf8" };
  return JSON.parse(execFileSync(localPython(), ["-c", script], options));
}

test("a wrong mark is drawn on tiles, and a faulty line is shown in the editor", async () => {
  const solution = pythonFile("solutions/telephone.py");
  await pupil.check(solution.replace("elif p[i] in tel:", "elif p[i] in tel[i:]:"));
  await expect(pupil.page.locator("[data-differs] .tile")).toHaveAttribute("data-mark", "0");

  await pupil.check("def verif_tel(ch):\n    ok = True\n    return lenght(ch) == 8\n");
  await expect(pupil.page.locator("[data-faulty]")).toContainText("lenght");
  await pupil.button("Aller à la ligne 3").click();
  await expect(pupil.hook("program")).toBeFocused();
});

test("the console keeps its secret between answers, and its files between runs", async () => {
  const program = `from random import random
secret = random()
print(secret)
input("Votre nom : ")
open("secret.txt", "w").write(str(secret))`;
  await pupil.run(program, "Zoé");
  await pupil.isTold("terminé");
  const [secret, question] = (await pupil.hook("console").textContent()).split("\n");
  expect(question).toBe("Votre nom : Zoé");

  await pupil.run('print("lu", open("secret.txt").read())');
  await pupil.isTold(`lu ${secret}`);
});

test("a program that runs wild costs a sentence, and never the page or the program", async () => {
  await pupil.run("while True: pass");
  await pupil.pythonIs("busy");
  await pupil.press("stop-program");
  await pupil.isTold("Vous avez arrêté");

  for (const [program, sentence] of [
    ["while True: print('a' * 80)", "ne finit sans doute jamais"],
    ["x = []\nwhile True: x.append([0] * 10000)", "trop de mémoire"],
    ["import os\nos._exit(1)", "Python s'est arrêté"],
  ]) {
    await pupil.run(program);
    await pupil.isTold(sentence);
    await expect(pupil.hook("program")).toHaveValue(program);
  }

  const stuck = "def verif_tel(ch):\n    return 10**10**10\ndef proposer_numero():\n    return 1";
  expect(await pupil.check(stuck)).toMatchObject({ is_phone: "stopped", draw_phone: "wrong" });
});

test("a program has no way to the network, to storage or to the page", async () => {
  const program = `import js, pyodide_js
from pyodide.ffi import to_js
def attempt(action):
    try:
        action()
        print("done")
    except Exception:
        print("refused")
attempt(lambda: js.fetch)
attempt(lambda: to_js([]).constructor.constructor("return 1"))
attempt(lambda: pyodide_js.runPythonAsync.constructor("return 1"))
# This loader of Pyodide's would use the worker's own fetch.
pyodide_js.loadPackage("${new URL("probe-1-py3-none-any.whl", pupil.page.url())}")`;
  const requests = [];
  pupil.page.context().on("request", (request) => requests.push(request.url()));
  await pupil.run(program);
  await pupil.isTold("terminé");
  await expect(pupil.hook("console")).toHaveText("refused refused refused");
  await pupil.run("print('after')");
  await pupil.isTold("after");
  expect(requests.filter((address) => address.includes("probe"))).toEqual([]);
});

test("a program plays beside the computer, on a chosen secret or in its worst game", async () => {
  await pupil.hook("program").fill(pythonFile("solutions/telephone.py"));
  await pupil.press("watch-program");
  await pupil.page.getByLabel("Votre secret").fill("01 234 576");
  await pupil.page.keyboard.press("Enter");
  await expect(pupil.hook("row").first()).toHaveAttribute("data-clue", "11111122");
  await pupil.pythonIs("ready");
  await expect(pupil.hook("row").last()).toHaveAttribute("data-guess", "01234576");
  await expect(pupil.hook("computer-row").last()).toHaveAttribute("data-guess", "01234576");

  await pupil.openExercise("mystery");
  const counting =
    "def deviner(mini, maxi, demander):\n    while demander(mini): mini += 1\n    return mini";
  await pupil.hook("program").fill(counting);
  await pupil.press("watch-program");
  await pupil.button("Sa pire partie").click({ timeout: 60_000 });
  await expect(pupil.hook("row")).toHaveCount(100);
  await pupil.isTold("L'ordinateur gagne");
});

test("the page and CPython give the same verdicts on every sample program", async () => {
  const cases = verdictsOfCPython();
  expect(cases.some(({ program }) => program.includes("numpy"))).toBe(true);

  for (const { exercise, name, program, results } of cases) {
    if (!pupil.page.url().endsWith(exercise)) await pupil.openExercise(exercise);
    expect.soft(await pupil.check(program), name).toEqual(results);
  }
});
