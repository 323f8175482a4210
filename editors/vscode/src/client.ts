import type * as vscode from "vscode";
import {
  DocumentFormattingRequest,
  DocumentHighlightRequest,
  ExecuteCommandRequest,
  LanguageClient,
  type Middleware,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";
import { activationEvents } from "../package.json";
import type { Commands, Pointer } from "./protocol";

const gridLanguages = ["maze", "plaintext", "csv"];

const languages = ["maze", ...activationEvents.flatMap((event) => /^onLanguage:(.*)/.exec(event)?.[1] ?? [])];

export const settingsFiles = { scheme: "file", pattern: "**/mazefmt.toml" };

/** The documents that may hold a maze. The server decides by their names and content. */
export const documents = [
  ...languages.flatMap((language) => [
    { scheme: "file", language },
    { scheme: "untitled", language },
  ]),
  // Other extensions may give these files a language of their own.
  { scheme: "file", pattern: "**/*.{maze,txt,pl,pro,csv,map,lay,layout,xsb,sok,ber,kt,kts,ino}" },
  settingsFiles,
];

// Any answer to these, even an empty one, turns off VS Code's own folding by indentation and its highlighting of words.
const middleware: Middleware = {
  provideFoldingRanges: async (document, context, token, next) =>
    gridLanguages.includes(document.languageId) ? unlessEmpty(await next(document, context, token)) : null,
  provideDocumentHighlights: async (document, position, token, next) =>
    unlessEmpty(await next(document, position, token)),
};

function unlessEmpty<T>(list: T[] | null | undefined): T[] | null {
  return list?.length ? list : null;
}

export class Client extends LanguageClient {
  constructor(command: string, outputChannel: vscode.LogOutputChannel) {
    super(
      "mazels",
      "mazels",
      { command },
      {
        documentSelector: documents,
        // Two formatters for one language conflict, so the extension registers one for the maze language alone.
        initializationOptions: { formatting: false, preview: true },
        middleware,
        outputChannel,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
  }

  execute<Name extends keyof Commands>(name: Name, argument: Commands[Name]["argument"]) {
    const params = { command: `mazels.${name}`, arguments: [argument] };
    return this.sendRequest<Commands[Name]["result"]>(ExecuteCommandRequest.method, params);
  }

  cursorOf({ document, selection }: vscode.TextEditor): Pointer {
    const convert = this.code2ProtocolConverter;
    return { uri: convert.asUri(document.uri), position: convert.asPosition(selection.active) };
  }

  async highlights({ document, selection }: vscode.TextEditor): Promise<vscode.DocumentHighlight[]> {
    const params = this.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
    const found = await this.sendRequest(DocumentHighlightRequest.type, params);
    return (await this.protocol2CodeConverter.asDocumentHighlights(found)) ?? [];
  }

  async format(
    document: vscode.TextDocument,
    { tabSize, insertSpaces }: vscode.FormattingOptions,
    token: vscode.CancellationToken,
  ): Promise<vscode.TextEdit[] | undefined> {
    const textDocument = this.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const params = { textDocument, options: { tabSize, insertSpaces } };
    return this.protocol2CodeConverter.asTextEdits(await this.sendRequest(DocumentFormattingRequest.type, params, token));
  }
}
