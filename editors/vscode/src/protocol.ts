// The server's commands that the extension uses. lsp/preview.go and lsp/commands.go define them.

import type { Position, Range } from "vscode-languageclient/node";
import type { Box, Drawing, Painting, PaletteEntry, Point } from "./messages";

/** Names a maze by a position in or near it. */
export interface Pointer {
  uri: string;
  position: Position;
}

/** What a code lens passes to mazels.showPreview. */
export interface LensTarget {
  uri: string;
  maze: number;
}

/** Names a maze as it was at one time. The server refuses it once the text or its settings have changed. */
export interface MazeId extends LensTarget {
  revision: number;
}

export interface Summary {
  id: MazeId;
  title: string;
  text: string;
  /** While it stays the same, so does the cell at each point. */
  size: string;
  /** Why the maze may not be what it was read as, and the readings that can be pinned. */
  doubt?: string;
  readings?: string[];
  palette?: PaletteEntry[];
  /** A position that points at this maze. */
  position: Position;
  /** Where the place under the cursor is in the image. */
  cursor?: Box;
}

/** The server lists these among its experimental capabilities. */
export interface NewMazeChoices {
  templates: { name: string; title: string }[];
  formats: { name: string; extension: string; size: string }[];
}

export interface Commands {
  newMaze: { argument: { template: string; format: string; size: string }; result: { text: string; extension: string } };
  paint: { argument: MazeId & Painting; result: null };
  summary: { argument: Pointer | LensTarget; result: Summary | null };
  insertPath: { argument: Pointer; result: null };
  removePath: { argument: Pointer; result: null };
  showPath: { argument: Pointer; result: null };
  pin: { argument: MazeId & { reading: number }; result: string };
  image: { argument: MazeId & { theme: "light" | "dark" }; result: Drawing };
  locate: { argument: MazeId & { point: Point }; result: Range | null };
  toggleWall: { argument: MazeId & { point: Point }; result: null };
}
