import * as vscode from "vscode";

/** The preview's page. It is the same for every maze: all that comes from a file arrives in messages. */
export function page(webview: vscode.Webview, root: vscode.Uri): string {
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "img-src blob:",
    `style-src ${webview.cspSource}`,
    `script-src ${webview.cspSource}`,
  ];
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<link rel="stylesheet" href="${address("preview.css")}">
<title>Maze Preview</title>
</head>
<body>
<header>
  <div><h1><span id="file"></span><span id="title"></span></h1><p id="summary"></p></div>
  <button id="zoom-out" title="Zoom out" aria-label="Zoom out">−</button>
  <button id="zoom-in" title="Zoom in" aria-label="Zoom in">+</button>
</header>
<section id="doubt" hidden><p id="why"></p><div id="readings"></div></section>
<div id="palette" role="radiogroup" aria-label="Palette" hidden></div>
<main id="stage">
  <div id="frame" hidden>
    <img id="picture" alt="The maze" draggable="false" tabindex="0">
    <div id="cursor" hidden></div>
    <div id="brush" hidden></div>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polyline id="trace"/></svg>
  </div>
</main>
<footer>
  <p id="notice" role="status"></p>
  <ul id="legend"></ul>
  <p id="notes"></p>
  <p id="how-to-paint">Drag to paint. By keyboard: arrows move, Shift selects, Space paints.</p>
  <p id="how-to-click">Click a cell to go to its source. <span id="toggling"><span id="modifier">Ctrl</span>-click to toggle a wall.</span></p>
</footer>
<script src="${address("preview.js")}"></script>
</body>
</html>`;
}
