/** SCOWL's sizes, from the commonest words to the rarest that we ship. */
export const SIZES = [10, 20, 35, 40, 50, 55, 60, 70, 80];

/** The lines of one file of Debian's `scowl` package, or none if there is no such file. */
export function scowlFile(name: string): string[] {
  const folder = "/usr/share/dict/scowl";
  const names = Array.from(Deno.readDirSync(folder), (entry) => entry.name);
  if (!names.includes(name)) return [];
  return Deno.readTextFileSync(`${folder}/${name}`).split("\n").filter(Boolean);
}

/** The words of one size in files of some kinds, such as `british` and `variant_1`. */
export function wordsOfKinds(kinds: readonly string[], size: number): string[] {
  return kinds.flatMap((kind) => scowlFile(`${kind}-words.${size}`));
}

/** Seeded games depend on the offensive words, so those are made from just these two kinds. */
export function wordsOfSize(size: number): string[] {
  return wordsOfKinds(["english", "american"], size);
}

/** The words of one size that have a capital. */
export function namesOfSize(size: number): string[] {
  return ["english", "american"].flatMap((kind) => scowlFile(`${kind}-upper.${size}`));
}
