import * as vscode from "vscode";
import type { Tracker } from "./tracker";

/** Shows the maze's summary in the status bar, and tells the menus whether the editor has a maze. */
export function showStatus(tracker: Tracker): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("mazels.summary", vscode.StatusBarAlignment.Left);
  item.name = "Maze Summary";
  item.command = "mazels.showPreview";
  item.tooltip = "Open the maze's preview";
  const listener = tracker.onDidChange(() => {
    const active = vscode.window.activeTextEditor;
    const { editor, maze } = tracker.focus ?? {};
    if (maze && (!active || active.document === editor?.document)) {
      item.text = `$(map) ${maze.text}`;
      item.show();
    } else {
      item.hide();
    }
    void vscode.commands.executeCommand("setContext", "mazels.hasMaze", !!maze && active?.document === editor?.document);
  });
  return vscode.Disposable.from(item, listener);
}
