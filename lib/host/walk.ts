import { join } from "node:path";
import type { Files } from "./host.ts";

/** Every file below a folder, in order of name. Hidden files and folders are passed over. */
export function filesBelow(files: Files, folder: string): string[] {
  return files.list(folder).filter((name) => !name.startsWith(".")).flatMap((name) => {
    const path = join(folder, name);
    return files.kind(path) === "folder" ? filesBelow(files, path) : path;
  });
}
