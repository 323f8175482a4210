// Bundles the extension and the preview's page into out/.

import path from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import esbuild from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Returns the files that went into the bundles. */
export async function build() {
  const common = { absWorkingDir: root, bundle: true, minify: true, metafile: true, logLevel: "warning" };
  const results = await Promise.all([
    esbuild.build({
      ...common,
      entryPoints: ["src/extension.ts"],
      outdir: "out",
      platform: "node",
      target: "node20",
      external: ["vscode"],
    }),
    esbuild.build({
      ...common,
      entryPoints: ["src/webview/preview.ts", "src/webview/preview.css"],
      outdir: "out/webview",
      target: "es2022",
    }),
  ]);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs).map((file) => path.join(root, file)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await build();
