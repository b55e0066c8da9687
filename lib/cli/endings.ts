const PICTURES = "png|jpe?g|gif|webp|bmp|tiff?|heic|avif|ico|eps|psd";
const OFFICE = "doc[xm]?|xls[xmb]?|pp[ts]x?|od[tspg]|rtf|pages|numbers|pub|epub|mobi";
const ARCHIVES = "zip|gz|tgz|tar|bz2|xz|zst|7z|rar";
const PUZZLES = "jpz|xpf|xd|cfp|ccw|ccj|rgz|apz";
const PAGES = "ps|xps|svgz|xhtml|mht(ml)?|tex";
const DATA = "xml|ya?ml|toml|db|sqlite3?|apkg";
const FOREIGN = new RegExp(`^(${[PICTURES, OFFICE, ARCHIVES, PUZZLES, PAGES, DATA].join("|")})$`);
/** Those that one command or another writes, and that promise more than plain text. */
const OWN = /^(pdf|html?|svg|jsonl?|i?puz)$/;

/** A path's ending in lower case, without its dot. */
export function endingOf(path = ""): string {
  return /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** Whether the ending is that of a format which we never write, such as a picture's. */
export function isForeign(ending: string): boolean {
  return FOREIGN.test(ending);
}

/** Whether a file of plain text would belie the ending. */
export function promisesMoreThanText(ending: string): boolean {
  return isForeign(ending) || OWN.test(ending);
}
