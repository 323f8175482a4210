// The palette, and painting with it by pointer and by keyboard.

import type { Box, FromPage, PaletteEntry, Point, Stops } from "../messages";
import { cover, element, hasModifier, pointOf } from "./dom";

/** A place of the picture, by its index among the stops. */
type Site = Point;

const arrows: Record<string, Site | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Palette {
  /** What a click paints. Without one it goes to the source. */
  tile: string | undefined;
  private entries: PaletteEntry[] = [];
  private stops: Stops | undefined;
  private stroke: Point[] | undefined;
  /** The corners of the keyboard's selection. The head is the one that moves. */
  private head: Site = { x: 1, y: 1 };
  private anchor = this.head;
  private readonly bar = element("palette");
  private readonly picture = element("picture");

  constructor(private readonly send: (message: FromPage) => void) {
    this.picture.addEventListener("pointerdown", (event) => this.press(event));
    this.picture.addEventListener("pointermove", (event) => this.extend(event));
    this.picture.addEventListener("pointerup", () => this.release());
    this.picture.addEventListener("pointercancel", () => this.trace(undefined));
    this.picture.addEventListener("keydown", (event) => this.keyInPicture(event));
    this.picture.addEventListener("focus", () => this.showBrush());
    this.bar.addEventListener("keydown", (event) => this.keyInBar(event));
    window.addEventListener("keydown", (event) => this.keyAnywhere(event), { capture: true });
  }

  /** An overview has no stops, and can't be painted. */
  setStops(stops: Stops | undefined): void {
    this.stops = stops;
    [this.anchor, this.head] = [this.clamp(this.anchor), this.clamp(this.head)];
    this.showBrush();
  }

  setEntries(entries: PaletteEntry[] = []): void {
    if (!this.stops) entries = [];
    // A button that is replaced would lose the focus, or a click.
    if (JSON.stringify(entries) === JSON.stringify(this.entries)) return;
    this.entries = entries;
    this.bar.hidden = entries.length === 0;
    const choices = [{ tile: undefined, label: "go to source" }, ...entries];
    this.bar.replaceChildren(...choices.map(({ tile, label }, index) => this.button(tile, label, index)));
    this.choose(entries.find(({ tile }) => tile === this.tile)?.tile);
  }

  private button(tile: string | undefined, label: string, index: number): HTMLElement {
    const button = document.createElement("button");
    button.role = "radio";
    if (index <= 9) {
      button.ariaKeyShortcuts = button.dataset.key = `${index}`;
      button.ariaLabel = label;
    }
    button.append(label);
    button.addEventListener("click", () => this.choose(tile));
    return button;
  }

  private get chosen(): number {
    return this.entries.findIndex(({ tile }) => tile === this.tile) + 1;
  }

  private choose(tile: string | undefined): void {
    this.tile = tile;
    this.trace(undefined);
    document.body.classList.toggle("painting", tile !== undefined);
    this.bar.querySelectorAll("button").forEach((button, index) => {
      button.ariaChecked = `${index === this.chosen}`;
      button.tabIndex = index === this.chosen ? 0 : -1;
    });
  }

  private press(event: PointerEvent): void {
    if (this.tile === undefined || event.button !== 0 || hasModifier(event)) return;
    this.picture.setPointerCapture(event.pointerId);
    this.trace([pointOf(event), pointOf(event)]);
  }

  private extend(event: PointerEvent): void {
    if (this.stroke) this.trace([...this.stroke, pointOf(event)]);
  }

  private release(): void {
    if (this.stroke && this.tile !== undefined) this.send({ kind: "paint", tile: this.tile, stroke: this.stroke });
    this.trace(undefined);
  }

  /** Shows the stroke that is under way. It is one edit, so the picture changes only when it ends. */
  private trace(stroke: Point[] | undefined): void {
    this.stroke = stroke;
    element("trace").setAttribute("points", (stroke ?? []).map(({ x, y }) => `${x},${y}`).join(" "));
  }

  private keyAnywhere(event: KeyboardEvent): void {
    const letter = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (letter === "z" || letter === "y")) {
      // VS Code would give it to the page, which has nothing to undo.
      event.preventDefault();
      event.stopImmediatePropagation();
      this.send({ kind: letter === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (event.key === "Escape") {
      this.choose(this.stroke ? this.tile : undefined);
    } else if (/^\d$/.test(event.key) && !hasModifier(event) && Number(event.key) <= this.entries.length) {
      this.choose(this.entries[Number(event.key) - 1]?.tile);
      this.picture.focus({ preventScroll: true });
    }
  }

  private keyInBar(event: KeyboardEvent): void {
    const step = arrows[event.key];
    if (!step || hasModifier(event)) return;
    event.preventDefault();
    const count = this.entries.length + 1;
    this.choose(this.entries[((this.chosen + step.x + step.y + count) % count) - 1]?.tile);
    this.bar.querySelectorAll("button")[this.chosen]?.focus();
  }

  private keyInPicture(event: KeyboardEvent): void {
    const [step, box] = [arrows[event.key], this.selection()];
    if (!box || hasModifier(event) || (!step && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) this.head = this.clamp({ x: this.head.x + step.x, y: this.head.y + step.y });
    else if (this.tile !== undefined) this.send({ kind: "paint", tile: this.tile, boxes: [box] });
    else this.send({ kind: "reveal", point: { x: (box.min.x + box.max.x) / 2, y: (box.min.y + box.max.y) / 2 } });
    if (!step || !event.shiftKey) this.anchor = this.head;
    this.showBrush();
    element("brush").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private clamp(site: Site): Site {
    const within = (axis: "x" | "y") => Math.max(0, Math.min(site[axis], (this.stops?.[axis].length ?? Infinity) - 2));
    return { x: within("x"), y: within("y") };
  }

  private selection(): Box | undefined {
    const { stops, anchor, head } = this;
    if (!stops) return undefined;
    const start = (axis: "x" | "y") => stops[axis][Math.min(anchor[axis], head[axis])] ?? 0;
    const end = (axis: "x" | "y") => stops[axis][Math.max(anchor[axis], head[axis]) + 1] ?? 1;
    return { min: { x: start("x"), y: start("y") }, max: { x: end("x"), y: end("y") } };
  }

  private showBrush(): void {
    cover(element("brush"), this.selection());
  }
}
