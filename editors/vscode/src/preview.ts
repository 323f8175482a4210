import path from "node:path";
import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import type { Click, FromPage, ToPage } from "./messages";
import { page } from "./page";
import type { Summary } from "./protocol";
import { isOutdated, messageOf, type Server } from "./server";
import type { Tracker } from "./tracker";

export const previewType = "mazels.preview";

/** What the page shows, to which a click refers. */
interface Shown {
  editor: vscode.TextEditor;
  maze: Summary;
  key: string;
}

/** A panel that shows the maze in focus and passes clicks on to the server. */
export class Preview {
  private shown: Shown | undefined;
  /** The file that the page names. */
  private named: vscode.TextDocument | undefined;
  private lastClick = Promise.resolve();
  private closed = false;

  private readonly refresh = coalesce(
    () => this.draw(),
    (error) => {
      if (isOutdated(error)) this.tracker.refresh();
      else this.post({ kind: "stale", text: messageOf(error) });
    },
  );

  constructor(
    readonly panel: vscode.WebviewPanel,
    root: vscode.Uri,
    private readonly server: Server,
    private readonly tracker: Tracker,
  ) {
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
    panel.webview.html = page(panel.webview, root);
    const listeners = vscode.Disposable.from(
      tracker.onDidChange(this.refresh),
      server.onDidChangeState(() => (this.shown = undefined)),
      vscode.window.onDidChangeActiveColorTheme(this.refresh),
      panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
    );
    panel.onDidDispose(() => {
      this.closed = true;
      listeners.dispose();
    });
  }

  private post(message: ToPage): void {
    if (!this.closed) void this.panel.webview.postMessage(message);
  }

  private async draw(): Promise<void> {
    // A hidden page is thrown away, and says "ready" when it is back.
    if (this.closed || !this.panel.visible) return;
    const { editor, maze } = this.tracker.focus ?? {};
    if (editor?.document !== this.named) {
      [this.named, this.shown] = [editor?.document, undefined];
      this.post({ kind: "file", name: path.basename(this.named?.fileName ?? "") });
    }
    if (!editor || !maze) {
      this.shown = undefined;
      await this.server.ready();
      this.post({ kind: "stale", text: editor ? "The text holds no maze." : "Open a file with a maze." });
      return;
    }
    const { id, title, text, doubt, readings, palette, cursor } = maze;
    const theme = isLight() ? "light" : "dark";
    const key = JSON.stringify([id, theme]);
    if (key !== this.shown?.key) {
      const drawing = await (await this.server.ready()).execute("image", { ...id, theme });
      this.post({ kind: "drawing", subject: `${id.uri} ${id.maze}`, drawing });
    }
    this.shown = { editor, maze, key };
    this.post({ kind: "summary", title, text, doubt, readings, palette, cursor });
  }

  private receive(message: FromPage): void {
    const { shown } = this;
    if (message.kind === "ready") {
      this.shown = this.named = undefined;
      this.refresh();
    } else if (shown) {
      // Clicks may come faster than edits are made, so each waits for the one before.
      this.lastClick = this.lastClick
        .then(() => this.click(shown, message))
        .catch((error: unknown) => this.post({ kind: "notice", text: messageOf(error) }));
    }
  }

  private async click({ editor, maze: seen }: Shown, click: Click): Promise<void> {
    const client = await this.server.ready();
    const { document, viewColumn = vscode.ViewColumn.One } = editor;
    if (document !== this.tracker.focus?.editor.document) return;
    if (click.kind === "pin") {
      const done = await client.execute("pin", { ...seen.id, reading: click.reading });
      vscode.window.setStatusBarMessage(done, 10_000);
      this.tracker.refresh();
      return;
    }
    // With the focus in the text, Undo works, whether or not this click changes anything.
    // A painter keeps it in the picture, from which the page passes Undo on.
    const shown = await vscode.window.showTextDocument(document, { viewColumn, preserveFocus: click.kind === "paint" });
    if (click.kind === "undo" || click.kind === "redo") {
      await vscode.commands.executeCommand(click.kind);
      this.panel.reveal();
      return;
    }
    // The picture may lag behind the text, which does no harm while each cell is where it was.
    const maze = await client.execute("summary", { uri: seen.id.uri, maze: seen.id.maze });
    if (maze?.id.maze !== seen.id.maze || maze.size !== seen.size) throw new Error("the maze has changed since the picture was drawn");
    if (click.kind === "paint") {
      await client.execute("paint", { ...maze.id, tile: click.tile, stroke: click.stroke, boxes: click.boxes });
      return;
    }
    const at = { ...maze.id, point: click.point };
    if (click.kind === "toggle") {
      await client.execute("toggleWall", at);
      return;
    }
    const range = client.protocol2CodeConverter.asRange(await client.execute("locate", at));
    if (range) {
      // The cursor goes at the start, since the end of one cell is the start of the next.
      shown.selection = new vscode.Selection(range.end, range.start);
      shown.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }
}

function isLight(): boolean {
  const { kind } = vscode.window.activeColorTheme;
  return kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight;
}
