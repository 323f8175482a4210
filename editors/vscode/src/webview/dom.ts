import type { Box, Point } from "../messages";

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Puts an element of the frame over a part of the picture, or hides it. */
export function cover(overlay: HTMLElement, box: Box | undefined): void {
  overlay.hidden = !box;
  if (!box) return;
  const shares = [box.min.y, 1 - box.max.x, 1 - box.max.y, box.min.x];
  overlay.style.inset = shares.map((share) => `${100 * share}%`).join(" ");
}

export function pointOf(event: MouseEvent): Point {
  const box = element("picture").getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

export function hasModifier(event: MouseEvent | KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
