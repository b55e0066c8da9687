const PICTURES = "png|jpe?g|gif|webp|bmp|tiff?|heic|avif|ico|eps|psd";
const OFFICE = "doc[xm]?|xls[xmb]?|pp[ts]x?|od[tspg]|rtf|pages|numbers|pub|epub|mobi";
const ARCHIVES = "zip|gz|tgz|tar|bz2|xz|zst|7z|rar";
const FOREIGN = new RegExp(`^(${PICTURES}|${OFFICE}|${ARCHIVES})$`);

/** A path's ending in lower case, without its dot. */
export function endingOf(path = ""): string {
  return /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** Whether the ending is that of a picture, an office file or an archive, which we never write. */
export function isForeign(ending: string): boolean {
  return FOREIGN.test(ending);
}
