// What the extension and the preview's page send each other.

/** A position in the picture. Both numbers run from 0 to 1, from the upper left. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  min: Point;
  max: Point;
}

/** Where the places of the picture begin and end, across and down. */
export interface Stops {
  x: number[];
  y: number[];
}

export interface PaletteEntry {
  tile: string;
  label: string;
}

/** What to paint with, and where: along the way of a pointer, or in some boxes. */
export interface Painting {
  tile: string;
  stroke?: Point[];
  boxes?: Box[];
}

export interface Drawing {
  svg: string;
  legend: { meaning: string; svg: string }[];
  notes: string[];
  stops?: Stops;
}

export type ToPage =
  /** The subject stays the same while the pictures are of one maze. */
  | { kind: "drawing"; subject: string; drawing: Drawing }
  | { kind: "summary"; title: string; text: string; doubt?: string; readings?: string[]; palette?: PaletteEntry[]; cursor?: Box }
  /** There is nothing current to show, so the last picture is dimmed. */
  | { kind: "stale"; text: string }
  /** The preview is of another file from now on, so the last picture goes. */
  | { kind: "file"; name: string }
  | { kind: "notice"; text: string };

export type Click =
  | { kind: "reveal" | "toggle"; point: Point }
  | { kind: "pin"; reading: number }
  | ({ kind: "paint" } & Painting)
  | { kind: "undo" }
  | { kind: "redo" };

export type FromPage = { kind: "ready" } | Click;
