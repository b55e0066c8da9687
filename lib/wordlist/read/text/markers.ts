/** A number or a bullet in front of an item. */
export const ITEM_MARKER =
  /^(?:(?:\(?(?:\d+|[a-z])[.)]|[-*+–—>])\s+(?:\[[ xX]\] )?|\d+[.)](?=[^\d\s])|[•◦▪‣·●○■□☐\uf0b7]\s*)/;

export function isMarked(text: string): boolean {
  return ITEM_MARKER.test(text);
}

/** Whether a short text says that words follow, as `Bonus words` and `List 2` do. */
export function announcesWords(text: string): boolean {
  return /\b(words?|lists?|spellings?)\b/i.test(text) && text.split(" ").length <= 6;
}
