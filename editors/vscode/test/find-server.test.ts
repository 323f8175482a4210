import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { findServer } from "../src/find-server";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "mazels-find-"));
after(() => fs.rmSync(root, { recursive: true }));

function program(name: string): string {
  const file = path.join(root, name + (process.platform === "win32" ? ".exe" : ""));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, "", { mode: 0o755 });
  return file;
}

const bundled = program("extension/bin/mazels");
const installed = program("bin/mazels");
const chosen = program("bin/mazels-next");
const [extension, bin, nothing] = [path.join(root, "extension"), path.join(root, "bin"), path.join(root, "nothing")];

test("the setting comes first, then the bundled copy, then PATH", () => {
  assert.equal(findServer(chosen, extension, bin), chosen);
  assert.equal(findServer("mazels-next", extension, bin), chosen);
  assert.equal(findServer("", extension, bin), bundled);
  assert.equal(findServer("", nothing, nothing + path.delimiter + bin), installed);
});

test("a missing server gets advice", () => {
  assert.throws(() => findServer("", nothing, nothing), /go install/);
  assert.throws(() => findServer(nothing, extension, bin), /no such program/);
  assert.throws(() => findServer(bin, extension, bin), /no such program/);
});

test("the working directory can't choose the program", () => {
  const relative = path.relative(process.cwd(), bin);
  assert.throws(() => findServer("", nothing, relative), /not found/);
  assert.throws(() => findServer(path.join(relative, "mazels"), extension, bin), /absolute path/);
});
