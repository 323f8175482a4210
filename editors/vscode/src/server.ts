import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { Client } from "./client";
import { findServer } from "./find-server";

export const serverSetting = "mazels.server.path";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A notification turns [text](address) into a link, and a message may quote the user's text. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}

/** Whether a request failed only because the text changed meanwhile. */
export function isOutdated(error: unknown): boolean {
  return error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
}

/** Runs the mazels process. */
export class Server {
  readonly log = vscode.window.createOutputChannel("mazels", { log: true });
  private readonly stateChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.stateChanged.event;
  private client: Client | undefined;
  private lastChange = Promise.resolve();

  constructor(private readonly extensionPath: string) {}

  /** The client, if the server is running. */
  get running(): Client | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  /** The client, once any restart is over. */
  async ready(): Promise<Client> {
    await this.lastChange;
    if (!this.running) throw new Error("The mazels server is not running. Try “Maze: Restart Server”.");
    return this.running;
  }

  restart(): Promise<void> {
    return (this.lastChange = this.stop().then(() => this.start()));
  }

  stop(): Promise<void> {
    return (this.lastChange = this.lastChange.then(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.dispose().catch((error: unknown) => this.log.warn(messageOf(error)));
    }));
  }

  private async start(): Promise<void> {
    try {
      const setting = vscode.workspace.getConfiguration().get<string | null>(serverSetting) ?? "";
      const command = findServer(setting, this.extensionPath, process.env.PATH ?? "");
      this.log.info(`Starting ${command}`);
      this.client = new Client(command, this.log);
      this.client.onDidChangeState(() => this.stateChanged.fire());
      await this.client.start();
    } catch (error) {
      this.log.error(messageOf(error));
      void vscode.window.showErrorMessage(messageOf(error), "Open Settings").then(async (choice) => {
        if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", serverSetting);
      });
    }
  }
}
