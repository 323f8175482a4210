import * as vscode from "vscode";
import { documents, settingsFiles } from "./client";
import { coalesce } from "./coalesce";
import type { Summary } from "./protocol";
import { messageOf, type Server } from "./server";

/** The maze that the user is working on. */
export interface Focus {
  editor: vscode.TextEditor;
  /** Null while the text holds no maze, or the server is down. */
  maze: Summary | null;
}

/** The settings are left out, so that their effect on a maze can be watched. */
function mayHoldMaze(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documents, document) > 0 && !vscode.languages.match(settingsFiles, document);
}

/** Follows the cursor. The focus stays where it is while the user is in the preview or in a file that can't hold a maze. */
export class Tracker implements vscode.Disposable {
  focus: Focus | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  readonly refresh = coalesce(
    () => this.update(),
    (error) => this.server.log.warn(messageOf(error)),
  );

  constructor(private readonly server: Server) {
    const refreshFor = ({ uri }: { uri: vscode.Uri }) => {
      const followed = [vscode.window.activeTextEditor, this.focus?.editor];
      if (followed.some((editor) => editor?.document.uri.toString() === uri.toString())) this.refresh();
    };
    this.listeners = vscode.Disposable.from(
      server.onDidChangeState(this.refresh),
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection((event) => refreshFor(event.textEditor.document)),
      vscode.workspace.onDidChangeTextDocument((event) => refreshFor(event.document)),
      vscode.workspace.onDidCloseTextDocument(refreshFor),
      // A change to mazefmt.toml can change the maze without any edit.
      vscode.languages.onDidChangeDiagnostics((event) => event.uris.forEach((uri) => refreshFor({ uri }))),
    );
  }

  private async update(): Promise<void> {
    const active = vscode.window.activeTextEditor;
    const editor = active && mayHoldMaze(active.document) ? active : this.focus?.editor;
    this.focus = !editor || editor.document.isClosed ? undefined : { editor, maze: await this.mazeIn(editor) };
    this.changed.fire();
  }

  private async mazeIn(editor: vscode.TextEditor): Promise<Summary | null> {
    const client = this.server.running;
    return client ? client.execute("summary", client.cursorOf(editor)) : null;
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }
}
