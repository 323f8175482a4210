// Installs the .vsix for this platform into real VS Code and uses it as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, suite, test } from "node:test";
import { version } from "../package.json";
import { CodeServer, findProgram } from "./code-server";
import { eventually, Workbench } from "./workbench";

interface Sample {
  name: string;
  /** A line and column with a squiggle, and the fix that is offered there. */
  fault: [number, number];
  fix: string;
  /** Afterwards: the solution's length, a hover, and what inserting the path adds. */
  moves: number;
  hover: { at: [number, number]; text: string };
  path: string;
  /** A point of the picture, and the line and column of its source. */
  reveal: { point: [number, number]; at: [number, number] };
  /** A point where a wall would split the maze, and the text of that wall. */
  toggle: { point: [number, number]; text: string };
}

const samples: Sample[] = [
  {
    name: "level.maze",
    fault: [2, 8],
    fix: "Open",
    moves: 6,
    hover: { at: [4, 2], text: "6 moves from start" },
    path: "#S.....E#",
    reveal: { point: [0.3, 0.68], at: [4, 3] },
    toggle: { point: [0.4, 0.5], text: "#########\n#   #####" },
  },
  {
    name: "walls.py",
    fault: [4, 15],
    fix: "Open both sides",
    moves: 3,
    hover: { at: [6, 6], text: "2 moves from start" },
    path: "# mazefmt: path",
    reveal: { point: [0.5, 0.68], at: [6, 5] },
    toggle: { point: [0.23, 0.5], text: "(1, 1): (False, True, False, False)" },
  },
  {
    name: "maze.pl",
    fault: [2, 3],
    fix: "Open",
    moves: 5,
    hover: { at: [2, 3], text: "[2, 2]" },
    path: "% mazefmt: path",
    reveal: { point: [0.6, 0.76], at: [5, 1] },
    toggle: { point: [0.2, 0.5], text: "barrier(2, 1)." },
  },
];

const launcher = findProgram("MAZELS_CODE_SERVER", "code-server");
const browser = findProgram("MAZELS_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
const absent = !launcher || !browser;
const reason = "needs code-server and Chromium, on PATH or in MAZELS_CODE_SERVER and MAZELS_CHROMIUM";
const read = (name: string) => fs.readFileSync(path.join("..", "testdata", name), "utf8");

suite("in VS Code", { skip: absent && !process.env.MAZELS_REQUIRE_PROGRAMS && reason }, () => {
  const server = new CodeServer();
  let code: Workbench;

  const shows = (text: string) => eventually(async () => assert.ok((await code.text()).includes(text), await code.text()));
  const lacks = (text: string) => eventually(async () => assert.ok(!(await code.text()).includes(text), await code.text()));
  const previews = (summary: string) => code.preview.locator("#summary", { hasText: summary }).waitFor();
  const legend = (meaning: string) => code.preview.locator("#legend li", { hasText: meaning });

  before(async () => {
    assert.ok(launcher && browser, reason);
    execFileSync(process.execPath, ["scripts/package.mjs", "host"], { stdio: ["ignore", "ignore", "inherit"] });
    for (const { name } of samples) server.write(name, read(name));
    server.write("typed.maze", `<img src=x> <b>Level</b>\n\n${read("level.maze")}\n\n`);
    server.write("untidy.py", read("walls.py").replaceAll(", ", ",") + "x  =  1\n");
    server.write("plain.py", "def f():\n    return 1\n");
    // Nothing works if a workspace can choose the server.
    server.write(".vscode/settings.json", JSON.stringify({ "mazels.server.path": "/no/such/mazels" }));
    const vsix = path.resolve("dist", `mazels-${process.platform}-${process.arch}-${version}.vsix`);
    const settings = { "editor.codeActionsOnSave": { "source.format.mazels": "explicit" } };
    code = new Workbench(await server.start({ launcher, browser }, vsix, settings));
  });
  afterEach(({ name }) => code.page.screenshot({ path: path.join("out", "screenshots", `${name}.png`) }));
  after(() => server.stop());

  for (const sample of samples) {
    test(sample.name, async () => {
      await code.open(sample.name);
      await code.squiggles.first().waitFor();
      await code.status.filter({ hasText: "exit unreachable" }).click();
      await previews("exit unreachable");
      await legend("shortest path").waitFor({ state: "detached" });

      await code.goTo(sample.fault);
      await code.codeAction(sample.fix);
      await code.squiggles.first().waitFor({ state: "detached" });
      await previews(`1 region · ${sample.moves} moves`);
      await legend("shortest path").waitFor();

      await code.goTo(sample.hover.at);
      await code.hover(sample.hover.text);

      await code.codeAction("Insert shortest path");
      await shows(sample.path);
      await code.run("Maze: Remove Path");
      await lacks(sample.path);

      await code.reveal(sample.reveal.point, sample.reveal.at);
      await code.clickPicture(sample.toggle.point, "ControlOrMeta");
      await shows(sample.toggle.text);
      await previews("2 regions");
      await legend("cut off").waitFor();
      await code.undo();
      await lacks(sample.toggle.text);
      await previews("1 region");

      await code.run("Maze: Insert Shortest Path");
      await shows(sample.path);
    });
  }

  test("the preview follows typing and keeps text as text", async () => {
    await code.open("typed.maze");
    await code.status.click();
    await code.preview.locator("#title", { hasText: "<img src=x> <b>Level</b>" }).waitFor();
    await code.goTo([4, 5]);
    await code.page.keyboard.press("Delete");
    await code.page.keyboard.type(" ");
    await previews("6 moves");
  });

  test("a restarted server formats a maze", async () => {
    await code.open("typed.maze");
    await code.run("Maze: Restart Server");
    await code.run("Format Document");
    await eventually(async () => assert.match(await code.text(), /#\n$/));
  });

  test("saving formats a maze in code, and only the maze", async () => {
    await code.open("untidy.py");
    await code.squiggles.first().waitFor();
    await code.goTo([1, 1]);
    await code.page.keyboard.press("ControlOrMeta+s");
    await shows(read("walls.py") + "x  =  1\n");
  });

  test("a file without a maze is left alone", async () => {
    await code.open("plain.py");
    await code.status.waitFor({ state: "hidden" });
    await code.editor.locator(".codicon-folding-expanded").waitFor({ state: "attached" });
    await code.run("Format Document");
    await code.page.getByText("There is no formatter for 'python' files installed").first().waitFor();
  });
});
