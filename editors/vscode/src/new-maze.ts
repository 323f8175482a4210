import * as vscode from "vscode";
import type { Client } from "./client";
import type { NewMazeChoices } from "./protocol";
import { messageOf, withoutLinks } from "./server";

/** Asks what to make, and puts it in the editor if that is empty, or else in a new one. Nothing is saved. */
export async function newMaze(client: Client): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const { templates, formats } = (client.initializeResult?.capabilities.experimental as { newMaze: NewMazeChoices }).newMaze;
  const title = "New Maze";
  const template = await vscode.window.showQuickPick(
    templates.map(({ name, title }) => ({ label: name, description: title === name ? "at random" : title })),
    { title, placeHolder: "What to begin with" },
  );
  if (!template) return;
  const format = await vscode.window.showQuickPick(
    formats.map(({ name, extension, size }) => ({ label: name, description: extension, size })),
    { title, placeHolder: "The format" },
  );
  if (!format) return;
  const make = (size: string) => client.execute("newMaze", { template: template.label, format: format.label, size });
  const size = await vscode.window.showInputBox({
    title,
    prompt: "The size, as ROWSxCOLUMNS",
    value: format.size,
    validateInput: (size) =>
      make(size).then(
        () => undefined,
        (error: unknown) => withoutLinks(messageOf(error)),
      ),
  });
  if (size === undefined) return;

  const { text, extension } = await make(size);
  const suits = editor?.document.getText().trim() === "" && editor.document.fileName.toLowerCase().endsWith(extension);
  const document = suits ? editor.document : await vscode.workspace.openTextDocument(await unusedName(extension));
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error("the editor did not take the text");
  const shown = await vscode.window.showTextDocument(document, { viewColumn: editor?.viewColumn ?? vscode.ViewColumn.One });
  shown.selection = new vscode.Selection(0, 0, 0, 0);
  await vscode.commands.executeCommand("mazels.showPreview");
}

/** Returns the address of an untitled document, whose name tells the server its format and no file has yet. */
async function unusedName(extension: string): Promise<vscode.Uri> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  for (let number = 1; ; number++) {
    const name = `maze${number > 1 ? `-${number}` : ""}${extension}`;
    const file = folder && vscode.Uri.joinPath(folder, name);
    const exists = await (file && vscode.workspace.fs.stat(file).then(Boolean, () => false));
    const untitled = vscode.Uri.from({ scheme: "untitled", path: file?.path ?? name });
    if (!exists && !vscode.workspace.textDocuments.some(({ uri }) => uri.path === untitled.path)) return untitled;
  }
}
