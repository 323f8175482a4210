import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

const suffix = process.platform === "win32" ? ".exe" : "";

/** Returns the server's path: from the setting, else the bundled copy, else PATH. Throws advice if there is none. */
export function findServer(setting: string, extensionPath: string, searchPath: string): string {
  // A relative entry would let the working directory choose the program.
  const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const onPath = (name: string) => folders.map((folder) => path.join(folder, name));

  if (setting === "") {
    const found = firstProgram([path.join(extensionPath, "bin", "mazels"), ...onPath("mazels")]);
    if (found === undefined) {
      throw new Error(
        "The mazels server was not found. Install the .vsix for this platform, which includes it, " +
          "or run `go install ./cmd/mazels` in the mazels source and add it to PATH or set mazels.server.path.",
      );
    }
    return found;
  }
  const wanted = setting.replace(/^~(?=[/\\])/, homedir);
  if (!path.isAbsolute(wanted) && wanted !== path.basename(wanted)) {
    throw new Error(`mazels.server.path must be an absolute path or a name on PATH, not "${setting}".`);
  }
  const found = firstProgram(path.isAbsolute(wanted) ? [wanted] : onPath(wanted));
  if (found === undefined) {
    throw new Error(`mazels.server.path is "${setting}", but there is no such program. Clear it to use the bundled one.`);
  }
  return found;
}

function firstProgram(candidates: string[]): string | undefined {
  return candidates.flatMap((file) => [file + suffix, file]).find(isProgram);
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
