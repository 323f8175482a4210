import type { Box, Drawing, FromPage, ToPage } from "../messages";
import { cover, element, hasModifier, pointOf } from "./dom";
import { Palette } from "./palette";

const host = acquireVsCodeApi();

function send(message: FromPage): void {
  element("notice").textContent = "";
  host.postMessage(message);
}

const picture = element("picture") as HTMLImageElement;
const frame = element("frame");
const stage = element("stage");
const palette = new Palette(send);
let zoom = 1;
let subject = "";
let shownDoubt = "";

/** Shows an SVG as an image, in which nothing can run or load. */
function setImage(image: HTMLImageElement, svg: string): void {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

function showDrawing({ svg, legend, notes, stops }: Drawing): void {
  palette.setStops(stops);
  setImage(picture, svg);
  for (const old of Array.from(element("legend").querySelectorAll("img"))) URL.revokeObjectURL(old.src);
  element("legend").replaceChildren(
    ...legend.map(({ meaning, svg }) => {
      const [item, image] = [document.createElement("li"), new Image()];
      image.alt = "";
      setImage(image, svg);
      item.append(image, meaning);
      return item;
    }),
  );
  element("notes").textContent = notes.join(" ");
  element("notice").textContent = "";
  document.body.classList.remove("stale");
}

function showCursor(box: Box | undefined): void {
  const cursor = element("cursor");
  const before = cursor.style.inset;
  cover(cursor, box);
  // Only a cursor that moves takes the view along, so that one can scroll away and toggle walls there.
  const moved = box && cursor.style.inset !== before;
  if (moved && zoom > 1) cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showDoubt(doubt?: string, readings: string[] = []): void {
  // A button that is replaced while it is pressed would lose the click.
  const key = JSON.stringify([doubt, readings]);
  if (key === shownDoubt) return;
  shownDoubt = key;
  element("doubt").hidden = !doubt;
  element("toggling").hidden = !!doubt;
  element("why").textContent = doubt ? `In doubt: ${doubt}.` : "";
  element("readings").replaceChildren(
    ...readings.map((summary, reading) => {
      const button = document.createElement("button");
      button.textContent = `Pin ${summary}`;
      button.addEventListener("click", () => send({ kind: "pin", reading }));
      return button;
    }),
  );
}

function showFile(name: string): void {
  element("file").textContent = name;
  for (const id of ["title", "summary", "legend", "notes", "notice"]) element(id).replaceChildren();
  URL.revokeObjectURL(picture.src);
  picture.removeAttribute("src");
  frame.hidden = true;
  palette.setEntries();
  showDoubt();
}

function fit(): void {
  const { naturalWidth: width, naturalHeight: height } = picture;
  if (width === 0) return;
  const scale = zoom * Math.min(stage.offsetWidth / width, stage.offsetHeight / height, 1.6);
  frame.style.width = `${Math.floor(width * scale)}px`;
  frame.hidden = false;
  stage.classList.toggle("zoomed", zoom > 1);
}

/** Zooms about the middle of the view. */
function zoomBy(factor: number): void {
  const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  zoom = Math.min(Math.max(zoom * factor, 1), 32);
  fit();
  stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2, y * stage.scrollHeight - stage.clientHeight / 2);
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  switch (data.kind) {
    case "drawing":
      if (data.subject !== subject) [subject, zoom] = [data.subject, 1];
      showDrawing(data.drawing);
      break;
    case "summary":
      element("title").textContent = data.title;
      element("summary").textContent = data.text;
      showDoubt(data.doubt, data.readings);
      palette.setEntries(data.palette);
      showCursor(data.cursor);
      break;
    case "file":
      showFile(data.name);
      break;
    case "stale":
      document.body.classList.add("stale");
      showDoubt();
      element("summary").textContent = "";
      element("notice").textContent = data.text;
      break;
    case "notice":
      element("notice").textContent = data.text;
      break;
  }
});

picture.addEventListener("click", (event) => {
  if (hasModifier(event)) send({ kind: "toggle", point: pointOf(event) });
  else if (palette.tile === undefined) send({ kind: "reveal", point: pointOf(event) });
});
picture.addEventListener("load", fit);
new ResizeObserver(fit).observe(stage);
element("zoom-in").addEventListener("click", () => zoomBy(2));
element("zoom-out").addEventListener("click", () => zoomBy(1 / 2));
if (navigator.userAgent.includes("Mac")) element("modifier").textContent = "⌘";

send({ kind: "ready" });
