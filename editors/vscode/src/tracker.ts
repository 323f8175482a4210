import * as vscode from "vscode";
import { documents } from "./client";
import { coalesce } from "./coalesce";
import type { Summary } from "./protocol";
import { messageOf, type Server } from "./server";

/** The maze that the user is working on. */
export interface Focus {
  editor: vscode.TextEditor;
  /** Null while the text holds no maze, or the server is down. */
  maze: Summary | null;
}

/** Follows the cursor. The focus stays where it is while the user is in a file without a maze, or in the preview. */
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
    const maze = active && (await this.mazeIn(active));
    if (maze) {
      this.focus = { editor: active, maze };
    } else if (this.focus) {
      const { editor } = this.focus;
      this.focus = editor.document.isClosed ? undefined : { editor, maze: await this.mazeIn(editor) };
    }
    this.changed.fire();
  }

  private async mazeIn(editor: vscode.TextEditor): Promise<Summary | null> {
    const client = this.server.running;
    if (!client || !vscode.languages.match(documents, editor.document)) return null;
    return client.execute("summary", client.cursorOf(editor));
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }
}
