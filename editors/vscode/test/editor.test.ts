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

const read = (name: string) => fs.readFileSync(path.join("..", "testdata", name), "utf8");

const corridor = Array.from({ length: 120 }, (_, x) => {
  const [left, right] = [x > 0, x < 119].map((open) => (open ? "True" : "False"));
  return `    (${x + 1}, 1): (${left}, ${right}, False, False),\n`;
});

const drawings = {
  "empty.maze": "",
  "wide.maze": "; mazefmt: doors=D:d\n################\n#S            E#\n#              #\n#dD            #\n################\n",
  "begun.maze": "; mazefmt: wall=# start=S\n#######\n#S    #\n##### #\n",
  "boxes.xsb": "########\n#+$ $.*#\n#      #\n########\n",
  "long.py": `maze = {\n${corridor.join("")}}\n`,
  "doubtful-maze.txt": read("doubtful-maze.txt"),
  "shut.maze": "#####\n#S#E#\n#####\n",
  "shut.js": 'const maze = [\n  "#######",\n  "#S # E#",\n  "#######",\n];\n',
  "mazefmt.toml": "# Settings\n",
};

/** The middle of a cell in the picture of wide.maze, whose cells are 40 pixels wide inside a margin of 16. */
const wideCell = (row: number, column: number): [number, number] => [(36 + 40 * column) / 672, (36 + 40 * row) / 232];

/** The same in a picture of 5 rows and 7 columns. */
const smallCell = (row: number, column: number): [number, number] => [(36 + 40 * column) / 312, (36 + 40 * row) / 232];

const launcher = findProgram("MAZELS_CODE_SERVER", "code-server");
const browser = findProgram("MAZELS_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
const absent = !launcher || !browser;
const reason = "needs code-server and Chromium, on PATH or in MAZELS_CODE_SERVER and MAZELS_CHROMIUM";

suite("in VS Code", { skip: absent && !process.env.MAZELS_REQUIRE_PROGRAMS && reason }, () => {
  const server = new CodeServer();
  let code: Workbench;

  const shows = (text: string) => eventually(async () => assert.ok((await code.text()).includes(text), await code.text()));
  const lacks = (text: string) => eventually(async () => assert.ok(!(await code.text()).includes(text), await code.text()));
  const previews = (summary: string) => code.preview.locator("#summary", { hasText: summary }).waitFor();
  const tile = (name: string) => code.preview.getByRole("radio", { name, exact: true });
  const legend = (meaning: string) => code.preview.locator("#legend li", { hasText: meaning });

  before(async () => {
    assert.ok(launcher && browser, reason);
    execFileSync(process.execPath, ["scripts/package.mjs", "host"], { stdio: ["ignore", "ignore", "inherit"] });
    for (const { name } of samples) server.write(name, read(name));
    server.write("typed.maze", `<img src=x> <b>Level</b>\n\n${read("level.maze")}\n\n`);
    server.write("untidy.py", read("walls.py").replaceAll(", ", ",") + "x  =  1\n");
    for (const [name, text] of Object.entries(drawings)) server.write(name, text);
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

  test("the preview follows the file and names it", async () => {
    await code.open("maze.pl");
    await code.status.click();
    await code.preview.locator("#file", { hasText: "maze.pl" }).waitFor();
    await code.open("empty.maze");
    await code.preview.locator("#file", { hasText: "empty.maze" }).waitFor();
    await code.preview.locator("#notice", { hasText: "no maze" }).waitFor();
    await code.preview.locator("#picture").waitFor({ state: "hidden" });
  });

  test("no toggle is dropped, and none erases a key", async () => {
    await code.open("wide.maze");
    await code.status.click();
    await previews("5 rows × 16 columns");
    await code.clickPicture(wideCell(0, 0), "ControlOrMeta");
    await shows("\n ###############\n#S");
    await code.clickPicture(wideCell(0, 0), "ControlOrMeta");
    await shows("\n################\n#S");

    await code.toggleAtOnce(Array.from({ length: 12 }, (_, i) => wideCell(2, i + 2)));
    await shows("# ############ #");

    await code.clickPicture(wideCell(3, 1), "ControlOrMeta");
    await code.preview.locator("#notice", { hasText: "would erase the key" }).waitFor();
    await code.undo();
    await shows("# ###########  #\n#dD");
  });

  test("the path is highlighted from a space, and a zoomed view follows the cursor", async () => {
    await code.open("wide.maze");
    await code.status.click();
    await code.goTo([3, 5]);
    await code.editor.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor();
    for (let i = 0; i < 3; i++) await code.preview.locator("#zoom-in").click();
    await code.goTo([5, 15]);
    await eventually(async () => {
      const [cursor, stage] = await Promise.all(["#cursor", "#stage"].map((id) => code.preview.locator(id).boundingBox()));
      assert.ok(await code.preview.locator("#stage").evaluate((view) => view.scrollLeft > view.scrollWidth * 0.7));
      assert.ok(cursor && stage && cursor.x >= stage.x && cursor.x + cursor.width <= stage.x + stage.width);
    });
  });

  test("a guess looks like a guess", async () => {
    await code.open("begun.maze");
    await code.status.click();
    await previews("(exit assumed)");
    await legend("assumed exit").waitFor();
  });

  test("a level shows its targets, and is judged by its items", async () => {
    await code.open("boxes.xsb");
    await code.status.click();
    await previews("all items reachable");
    await legend("start on a target").waitFor();
    await legend("box on a target").waitFor();
  });

  test("an inserted path is brought into view", async () => {
    await code.open("long.py");
    await code.status.filter({ hasText: "119 moves" }).waitFor();
    await code.goTo([60, 6]);
    await code.codeAction("Insert shortest path");
    await shows("# mazefmt: path");
  });

  test("ignoring a rule takes effect at once", async () => {
    await code.open("shut.maze");
    await code.squiggles.first().waitFor();
    await code.goTo([2, 4]);
    await code.codeAction("Ignore this rule (unreachable-exit)");
    await code.editor.locator(".squiggly-error").waitFor({ state: "detached" });
    assert.match(fs.readFileSync(path.join(server.workspace, "mazefmt.toml"), "utf8"), /^# Settings\n[^]*unreachable-exit/);
  });

  test("an empty file offers a new maze", async () => {
    await code.open("empty.maze");
    await code.codeAction("New maze: an empty frame");
    await code.status.filter({ hasText: "11 rows × 21 columns · 1 region" }).waitFor();
  });

  test("a grid is drawn from nothing", async () => {
    await code.newMaze("solid", "ascii", "5x7");
    await previews("5 rows × 7 columns · 2 regions");
    await tile("floor").click();
    await code.drag(smallCell(1, 2), smallCell(1, 5), smallCell(2, 5));
    await shows("#S    #\n##### #\n#####E#");
    await previews("6 moves");
    await code.press("ControlOrMeta+z");
    await shows("#S#####\n#######\n#####E#");

    // The keyboard's brush begins on the start.
    await eventually(async () => assert.ok(await code.preview.locator("body").evaluate(() => document.hasFocus())));
    await code.press("2", "ArrowDown", "Shift+ArrowDown", "Space", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Space");
    await shows("#S#####\n# #####\n#    E#");
    await code.press("ArrowUp", "4", "Space");
    await shows("# ##E##\n#     #");
    await previews("6 moves");
  });

  test("a literal is drawn from nothing", async () => {
    await code.setTheme("Dark Modern");
    await code.newMaze("frame", "literal", "5x7");
    await code.preview.locator("#file", { hasText: "maze.py" }).waitFor();
    await previews("5 rows × 7 columns · 1 region");
    await tile("wall").click();
    await code.drag(smallCell(1, 3), smallCell(2, 3));
    await shows('"#S #  #",\n    "#  #  #",\n    "#    E#",');
    await code.goTo([4, 9]);
    await code.codeAction("Insert row below");
    await shows('"#  #  #",\n    "#  #  #",\n    "#    E#",');
    await previews("6 rows × 7 columns · 1 region · 7 moves");
  });

  test("a literal is checked, and left to its own formatter", async () => {
    await code.open("shut.js");
    await code.squiggles.first().waitFor();
    await code.status.filter({ hasText: "exit unreachable" }).waitFor();
    await code.goTo([3, 7]);
    await code.codeAction("Open");
    await shows('"#S   E#"');
  });

  test("settings are completed and explained", async () => {
    await code.open("wide.maze");
    await code.goTo([1, 13]);
    await code.hover("door passes only once");
    await code.goTo([1, 21]);
    await code.page.keyboard.type(" ignore=");
    await code.page.locator(".suggest-widget .monaco-list-row", { hasText: "blocked-endpoint" }).click();
    await shows("doors=D:d ignore=blocked-endpoint");
  });

  test("the exit stands out in the light high-contrast theme", async () => {
    await code.open("wide.maze");
    await code.setTheme("Light High Contrast");
    const exit = code.editor.locator(".view-line span span", { hasText: /^E$/ });
    await eventually(async () => assert.equal(await exit.evaluate((e) => getComputedStyle(e).color), "rgb(181, 32, 13)"));
    await code.setTheme("Dark Modern");
  });

  test("a reading in doubt shows no verdict", async () => {
    await code.open("doubtful-maze.txt");
    await code.status.filter({ hasText: "reading in doubt" }).click();
    await previews("reading in doubt");
    assert.equal(await code.preview.locator("#readings button").count(), 2);
  });

  test("one click pins a reading", async () => {
    await code.open("doubtful-maze.txt");
    await code.status.filter({ hasText: "reading in doubt" }).click();
    await code.preview.locator("#readings button").last().click();
    await code.preview.locator("#doubt").waitFor({ state: "hidden" });
    await previews("region");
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
