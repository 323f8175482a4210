import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { isOutdated, messageOf, type Server } from "./server";
import type { Tracker } from "./tracker";

/** VS Code asks for highlights only on a word, and floor is mostly spaces or dots. This asks everywhere else. */
export function highlightFloor(server: Server, tracker: Tracker): vscode.Disposable {
  const look = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.wordHighlightBackground"),
    // High-contrast themes have a border in place of a background.
    outline: "1px dotted transparent",
    outlineColor: new vscode.ThemeColor("editor.wordHighlightBorder"),
  });
  let marked: vscode.TextEditor | undefined;

  async function update(): Promise<void> {
    const { editor, maze } = tracker.focus ?? {};
    const client = server.running;
    const found = client && editor && maze?.cursor && isLeftToUs(editor) ? await client.highlights(editor) : [];
    if (marked !== editor) marked?.setDecorations(look, []);
    marked = editor;
    editor?.setDecorations(
      look,
      found.map(({ range }) => range),
    );
  }

  const refresh = coalesce(update, (error) => {
    if (!isOutdated(error)) server.log.warn(messageOf(error));
  });
  return vscode.Disposable.from(look, tracker.onDidChange(refresh));
}

function isLeftToUs({ document, selection }: vscode.TextEditor): boolean {
  const wanted = vscode.workspace.getConfiguration("editor", document).get<string>("occurrencesHighlight") !== "off";
  return wanted && selection.isEmpty && !document.getWordRangeAtPosition(selection.active);
}
