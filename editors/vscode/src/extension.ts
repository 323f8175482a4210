import * as vscode from "vscode";
import { documents } from "./client";
import { highlightFloor } from "./highlight";
import { newMaze } from "./new-maze";
import { Preview, previewType } from "./preview";
import type { LensTarget } from "./protocol";
import { messageOf, Server, serverSetting, withoutLinks } from "./server";
import { showStatus } from "./status";
import { Tracker } from "./tracker";

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context.extensionPath);
  const tracker = new Tracker(server);
  let preview: Preview | undefined;

  function adopt(panel: vscode.WebviewPanel): void {
    preview?.panel.dispose();
    preview = new Preview(panel, vscode.Uri.joinPath(context.extensionUri, "out", "webview"), server, tracker);
    panel.onDidDispose(() => (preview = undefined));
  }

  /** The preview shows the maze at the cursor, so a click on another maze's lens takes the cursor there. */
  async function moveTo(lens: LensTarget): Promise<void> {
    const [editor, client] = [vscode.window.activeTextEditor, await server.ready()];
    if (!editor || client.cursorOf(editor).uri !== lens.uri) return;
    const [wanted, current] = await Promise.all([lens, client.cursorOf(editor)].map((at) => client.execute("summary", at)));
    if (wanted && wanted.id.maze !== current?.id.maze) {
      const position = client.protocol2CodeConverter.asPosition(wanted.position);
      editor.selection = new vscode.Selection(position, position);
    }
  }

  async function showPreview(origin?: LensTarget | vscode.Uri): Promise<void> {
    if (origin && "maze" in origin) await moveTo(origin);
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (!preview) adopt(vscode.window.createWebviewPanel(previewType, "Maze Preview", beside));
    else if (!preview.panel.visible) preview.panel.reveal(beside.viewColumn, beside.preserveFocus);
  }

  async function changePath(command: "insertPath" | "removePath"): Promise<void> {
    try {
      const editor = vscode.window.activeTextEditor ?? tracker.focus?.editor;
      if (!editor || !vscode.languages.match(documents, editor.document)) throw new Error("no file with a maze is open");
      const client = await server.ready();
      const at = client.cursorOf(editor);
      await client.execute(command, at);
      if (command === "insertPath") await client.execute("showPath", at);
    } catch (error) {
      void vscode.window.showWarningMessage(withoutLinks(`The file was not changed: ${messageOf(error)}`));
    }
  }

  async function makeMaze(): Promise<void> {
    try {
      await newMaze(await server.ready());
    } catch (error) {
      void vscode.window.showWarningMessage(withoutLinks(`No maze was made: ${messageOf(error)}`));
    }
  }

  context.subscriptions.push(
    server.log,
    tracker,
    showStatus(tracker),
    highlightFloor(server, tracker),
    vscode.commands.registerCommand("mazels.showPreview", showPreview),
    vscode.commands.registerCommand("mazels.new", makeMaze),
    vscode.commands.registerCommand("mazels.path.insert", () => changePath("insertPath")),
    vscode.commands.registerCommand("mazels.path.remove", () => changePath("removePath")),
    vscode.commands.registerCommand("mazels.restart", () => server.restart()),
    vscode.window.registerWebviewPanelSerializer(previewType, {
      deserializeWebviewPanel: (panel) => Promise.resolve(panel).then(adopt),
    }),
    vscode.languages.registerDocumentFormattingEditProvider("maze", {
      provideDocumentFormattingEdits: async (...request) => (await server.ready()).format(...request),
    }),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration(serverSetting)) await server.restart();
    }),
  );
  stopServer = () => server.stop();
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await stopServer?.();
}
