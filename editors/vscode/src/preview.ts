import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import type { FromPage, Point, ToPage } from "./messages";
import { page } from "./page";
import type { MazeId } from "./protocol";
import { isOutdated, messageOf, type Server } from "./server";
import type { Tracker } from "./tracker";

export const previewType = "mazels.preview";

/** A panel that shows the maze in focus and passes clicks on to the server. */
export class Preview {
  /** What the page shows, to which a click refers. */
  private shown: { editor: vscode.TextEditor; id: MazeId; key: string } | undefined;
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
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.receive(message).catch((error: unknown) => this.post({ kind: "notice", text: messageOf(error) })),
      ),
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
    if (!editor || !maze) {
      this.shown = undefined;
      await this.server.ready();
      this.post({ kind: "stale", text: editor ? "The text holds no maze now." : "Open a file with a maze." });
      return;
    }
    const { id, title, text, cursor } = maze;
    const theme = isLight() ? "light" : "dark";
    const key = JSON.stringify([id, theme]);
    if (key !== this.shown?.key) {
      const drawing = await (await this.server.ready()).execute("image", { ...id, theme });
      this.post({ kind: "drawing", subject: `${id.uri} ${id.maze}`, drawing });
    }
    this.shown = { editor, id, key };
    this.post({ kind: "summary", title, text, cursor });
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "ready") {
      this.shown = undefined;
      this.refresh();
    } else if (this.shown) {
      await this.click(this.shown.editor, { ...this.shown.id, point: message.point }, message.kind === "toggle");
    }
  }

  private async click(editor: vscode.TextEditor, at: MazeId & { point: Point }, toggle: boolean): Promise<void> {
    const client = await this.server.ready();
    const { document, viewColumn = vscode.ViewColumn.One } = editor;
    if (toggle) {
      await client.execute("toggleWall", at);
      // With the focus in the text, Undo takes the edit back.
      await vscode.window.showTextDocument(document, { viewColumn });
      return;
    }
    const range = client.protocol2CodeConverter.asRange(await client.execute("locate", at));
    if (range) {
      const shown = await vscode.window.showTextDocument(document, { viewColumn });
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
