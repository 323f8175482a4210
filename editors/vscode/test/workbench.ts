// What a user does and sees in VS Code's window.

import { setTimeout as sleep } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { patience } from "./code-server";

/** Repeats a check until it passes, and fails with its last error. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(100);
  }
}

/** For steps that are lost when VS Code is not ready for them, and so are tried again. */
const briefly = { timeout: 5000 };

export class Workbench {
  readonly editor: Locator;
  readonly preview: FrameLocator;
  readonly squiggles: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.editor = page.locator(".editor-group-container").first().locator(".editor-instance");
    this.preview = page.frameLocator("iframe.webview").frameLocator("#active-frame");
    this.squiggles = this.editor.locator(".squiggly-error, .squiggly-warning");
    this.status = page.locator('[id="mazels.mazels.mazels.summary"]');
  }

  async open(name: string): Promise<void> {
    await this.page.locator(".explorer-folders-view").getByText(name, { exact: true }).waitFor();
    await this.focusText();
    await this.page.locator(".explorer-folders-view").getByText(name, { exact: true }).dblclick();
    await this.editor.locator(`.monaco-editor[data-uri$="/${name}"] .view-line`).first().waitFor();
  }

  private async focusText(): Promise<void> {
    const tab = this.page.locator(".editor-group-container").first().locator(".tab.active");
    if (await tab.isVisible()) await tab.click();
  }

  /** Types into the command palette and picks the row that has a label. */
  private async pick(input: string, label: string): Promise<void> {
    const palette = this.page.locator(".quick-input-widget");
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await palette.locator("input").fill(input, briefly);
      await palette.locator(".monaco-list-row", { hasText: label }).first().click(briefly);
    });
  }

  run(command: string): Promise<void> {
    return this.pick(`>${command}`, command);
  }

  async setTheme(name: string): Promise<void> {
    await this.run("Preferences: Color Theme");
    const palette = this.page.locator(".quick-input-widget");
    await palette.locator('input[placeholder*="Color Theme"]').fill(name);
    await palette.locator(".monaco-list-row", { hasText: name }).first().click();
  }

  async goTo([line, column]: [number, number]): Promise<void> {
    await this.focusText();
    await this.pick(`:${line}:${column}`, `line ${line}`);
    await this.cursorAt([line, column]);
  }

  /** Clicks the picture until it has caught up with the text, and so moves the cursor. */
  async reveal(point: [number, number], source: [number, number]): Promise<void> {
    await eventually(async () => {
      await this.clickPicture(point);
      await this.cursorAt(source, briefly);
    });
  }

  private cursorAt([line, column]: [number, number], wait = {}): Promise<void> {
    const position = new RegExp(`Ln ${line}, Col ${column}\\b`);
    return this.page.locator('[id="status.editor.selection"]', { hasText: position }).waitFor(wait);
  }

  /** The visible lines of the editor, without inlay hints. */
  text(): Promise<string> {
    return this.editor.locator(".view-lines .view-line").evaluateAll((lines) =>
      lines
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((line) => Array.from(line.querySelectorAll('span > span:not([class*="dyn-rule"])'), (part) => part.textContent))
        .map((parts) => parts.join("").replaceAll("\u00a0", " "))
        .join("\n"),
    );
  }

  async hover(expected: string | RegExp): Promise<void> {
    await eventually(async () => {
      await this.run("Show or Focus Hover");
      await this.page.locator(".monaco-hover:visible", { hasText: expected }).waitFor(briefly);
    });
  }

  async codeAction(title: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("ControlOrMeta+.");
      const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
      // The menu ignores a pointer until it has moved.
      await row.hover({ force: true, ...briefly });
      await row.click(briefly);
    });
  }

  async undo(): Promise<void> {
    await this.editor.locator(".monaco-editor.focused").waitFor();
    await this.page.keyboard.press("ControlOrMeta+z");
  }

  /** Ctrl-clicks points of the picture without waiting for it to follow. */
  async toggleAtOnce(points: [number, number][]): Promise<void> {
    const box = await this.preview.locator("#picture").boundingBox();
    if (!box) throw new Error("the picture is not visible");
    await this.page.keyboard.down("ControlOrMeta");
    for (const [x, y] of points) await this.page.mouse.click(box.x + x * box.width, box.y + y * box.height);
    await this.page.keyboard.up("ControlOrMeta");
  }

  /** Drags over the picture, from each point to the next in one jump. */
  async drag(...points: [number, number][]): Promise<void> {
    const box = await this.preview.locator("#picture").boundingBox();
    if (!box) throw new Error("the picture is not visible");
    for (const [index, [x, y]] of points.entries()) {
      await this.page.mouse.move(box.x + x * box.width, box.y + y * box.height);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async newMaze(template: string, format: string, size: string): Promise<void> {
    await this.focusText();
    await this.run("Maze: New Maze");
    const input = this.page.locator(".quick-input-widget");
    for (const label of [template, format]) await input.locator(".monaco-list-row").getByText(label, { exact: true }).click();
    await input.getByText("ROWSxCOLUMNS").waitFor();
    await input.locator("input[type=text]").fill(size);
    await this.page.keyboard.press("Enter");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks the preview's picture at shares of its width and height. */
  async clickPicture([x, y]: [number, number], ...modifiers: "ControlOrMeta"[]): Promise<void> {
    const picture = this.preview.locator("#picture");
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    const box = await picture.boundingBox();
    if (!box) throw new Error("the picture is not visible");
    await picture.click({ position: { x: x * box.width, y: y * box.height }, modifiers });
  }
}
