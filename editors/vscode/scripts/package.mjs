// Builds dist/mazels-TARGET-VERSION.vsix, with the server inside, for each target named, or for all.

import { execFileSync } from "node:child_process";
import console from "node:console";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { createVSIX } from "@vscode/vsce";
import { build, root } from "./build.mjs";

const targets = new Map([
  ["linux-x64", { GOOS: "linux", GOARCH: "amd64" }],
  ["linux-arm64", { GOOS: "linux", GOARCH: "arm64" }],
  ["darwin-x64", { GOOS: "darwin", GOARCH: "amd64" }],
  ["darwin-arm64", { GOOS: "darwin", GOARCH: "arm64" }],
  ["win32-x64", { GOOS: "windows", GOARCH: "amd64" }],
  ["win32-arm64", { GOOS: "windows", GOARCH: "arm64" }],
]);
const module = path.join(root, "..", "..");
const manifest = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));

function go(target, ...args) {
  const env = { ...process.env, ...targets.get(target), CGO_ENABLED: "0" };
  return execFileSync("go", args, { cwd: module, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** Returns the licences of the libraries in the bundle and the server, which ask to be passed on. */
function notices(target, bundled) {
  const libraries = new Map();
  for (const file of bundled) {
    const match = /^.*node_modules[/\\]((?:@[^/\\]+[/\\])?[^/\\]+)/.exec(file);
    if (match) libraries.set(match[1], match[0]);
  }
  libraries.set("Go", go(target, "env", "GOROOT").trim());
  const template = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  for (const line of go(target, "list", "-deps", "-f", template, "./cmd/mazels").trim().split("\n")) {
    libraries.set(...line.split("\t"));
  }
  return [...libraries]
    .flatMap(([name, folder]) =>
      fs
        .readdirSync(folder)
        .filter((file) => /^(licen[cs]e|copying)/i.test(file))
        .map((file) => `==== ${name} ====\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`),
    )
    .join("\n");
}

async function pack(target, bundled) {
  const stage = fs.mkdtempSync(path.join(os.tmpdir(), "mazels-vsix-"));
  try {
    for (const file of ["README.md", "language-configuration.json", "media", "syntaxes", "out/extension.js", "out/webview"]) {
      fs.cpSync(path.join(root, file), path.join(stage, file), { recursive: true });
    }
    fs.copyFileSync(path.join(module, "LICENSE"), path.join(stage, "LICENSE"));
    fs.writeFileSync(path.join(stage, "NOTICES.txt"), notices(target, bundled));
    fs.writeFileSync(path.join(stage, ".vscodeignore"), ".vscodeignore\n");
    const shipped = { ...manifest, scripts: undefined, devDependencies: undefined };
    fs.writeFileSync(path.join(stage, "package.json"), JSON.stringify(shipped, null, 2));

    const server = path.join(stage, "bin", target.startsWith("win32") ? "mazels.exe" : "mazels");
    const flags = `-s -w -X mazels/internal/version.release=${manifest.version}`;
    go(target, "build", "-trimpath", "-ldflags", flags, "-o", server, "./cmd/mazels");
    fs.chmodSync(server, 0o755);

    const packagePath = path.join(root, "dist", `mazels-${target}-${manifest.version}.vsix`);
    fs.mkdirSync(path.dirname(packagePath), { recursive: true });
    await createVSIX({ cwd: stage, packagePath, target, dependencies: false, allowMissingRepository: true });
  } finally {
    fs.rmSync(stage, { recursive: true });
  }
}

const named = process.argv.slice(2).map((name) => (name === "host" ? `${process.platform}-${process.arch}` : name));
const unknown = named.find((name) => !targets.has(name));
if (unknown !== undefined) {
  console.error(`Unknown target "${unknown}". The targets are host, ${[...targets.keys()].join(", ")}.`);
  process.exit(2);
}
const bundled = await build();
for (const target of named.length > 0 ? named : targets.keys()) await pack(target, bundled);
