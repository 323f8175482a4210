// Starts real VS Code, as code-server with the .vsix installed, and Chromium to look at it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";

/** How long to wait for any one thing. A busy machine may need all of it. */
export const patience = 120_000;

/** Returns the program that a variable names, or else the first of some names on PATH. */
export function findProgram(variable: string, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const named = process.env[variable];
  const candidates = named ? [named] : names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return candidates.find((file) => fs.existsSync(file));
}

/** conda-forge's launcher joins its arguments into one and runs any node on PATH, so its entry is run directly. */
function command(launcher: string, ...args: string[]): [string, string[]] {
  const bin = path.dirname(fs.realpathSync(launcher));
  const entry = path.join(bin, "..", "share", "code-server", "out", "node", "entry.js");
  return fs.existsSync(entry) ? [path.join(bin, "node"), [entry, ...args]] : [launcher, args];
}

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "extensions.ignoreRecommendations": true,
  "git.enabled": false,
  "files.autoSave": "off",
};

export class CodeServer {
  private readonly home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "mazels-code-")));
  readonly workspace = path.join(this.home, "levels");
  private process: ChildProcess | undefined;
  private browser: Browser | undefined;

  write(name: string, text: string): void {
    const file = path.join(this.workspace, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }

  async start(programs: { launcher: string; browser: string }, vsix: string, settings = {}): Promise<Page> {
    const data = path.join(this.home, "data");
    fs.mkdirSync(path.join(data, "User"), { recursive: true });
    fs.writeFileSync(path.join(data, "User", "settings.json"), JSON.stringify({ ...quietSettings, ...settings }));
    const places = ["--user-data-dir", data, "--extensions-dir", path.join(this.home, "extensions")];
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      TMPDIR: this.home,
      EXTENSIONS_GALLERY: "{}",
    };
    execFileSync(...command(programs.launcher, ...places, "--install-extension", vsix), { env, timeout: patience });

    const flags = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"];
    flags.push("--disable-proxy", "--disable-workspace-trust");
    const child = spawn(...command(programs.launcher, ...places, ...flags), {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    // In a group of its own, it would outlive an interrupted test.
    process.once("exit", () => this.kill());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
    const address = await addressIn(child.stdout);
    child.stdout.resume();

    this.browser = await chromium.launch({
      executablePath: programs.browser,
      timeout: patience,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 760 } });
    page.setDefaultTimeout(patience);
    await page.goto(`${address}/?folder=${encodeURIComponent(this.workspace)}`);
    return page;
  }

  async stop(): Promise<void> {
    try {
      await this.browser?.close();
    } finally {
      const running = this.process?.exitCode === null && this.process.signalCode === null;
      const exited = running && this.process ? once(this.process, "exit") : undefined;
      this.kill();
      await exited;
      fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  private kill(): void {
    const pid = this.process?.pid;
    this.process = undefined;
    try {
      if (pid !== undefined) process.kill(-pid, "SIGKILL");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface({ input: output, signal: AbortSignal.timeout(patience) })) {
    const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("code-server did not start listening");
}
