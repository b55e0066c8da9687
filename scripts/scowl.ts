/** SCOWL's sizes, from the commonest words to the rarest that we ship. */
export const SIZES = [10, 20, 35, 40, 50, 55, 60, 70, 80];

/** The lines of one file of Debian's `scowl` package, or none if there is no such file. */
function scowlFile(name: string): string[] {
  const folder = "/usr/share/dict/scowl";
  const names = Array.from(Deno.readDirSync(folder), (entry) => entry.name);
  if (!names.includes(name)) return [];
  return Deno.readTextFileSync(`${folder}/${name}`).split("\n").filter(Boolean);
}

export function wordsOfSize(size: number): string[] {
  return ["english", "american"].flatMap((kind) => scowlFile(`${kind}-words.${size}`));
}
