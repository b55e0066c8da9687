import { MAX_LIST_BYTES, WordlinkError } from "wordlink";
import type { FileKind } from "./records.ts";
import { store } from "./store.ts";

/** A copy, since a file on disk may be changed or moved. */
async function contentOf(file: File): Promise<Blob> {
  if (file.size > MAX_LIST_BYTES) {
    throw new WordlinkError(`${file.name} is over the limit of ${MAX_LIST_BYTES / 2 ** 20} MiB.`);
  }
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new WordlinkError(
      `${file.name} cannot be opened. If it is a folder, open the files in it.`,
    );
  }
}

/** Keeps files, and gives their keys. A Hunspell dictionary takes the `.aff` that came with it. */
export async function keepFiles(kind: FileKind, files: readonly File[]): Promise<string[]> {
  const affixOf = ({ name }: File): File | undefined =>
    files.find((other) =>
      /\.aff$/i.test(other.name) && name.replace(/\.dic(\.gz)?$/i, "") === other.name.slice(0, -4)
    );
  const affixes = files.map(affixOf);
  const keys: string[] = [];
  for (const [i, file] of files.entries()) {
    if (affixes.includes(file)) continue;
    const { name, size, lastModified } = file;
    const value = {
      name,
      content: await contentOf(file),
      affix: affixes[i] && await contentOf(affixes[i]),
    };
    keys.push(
      await store.add(kind, `${name}/${size}/${lastModified}${value.affix ? "/aff" : ""}`, value),
    );
  }
  return keys;
}
