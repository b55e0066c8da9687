// Slow and obvious: strings, arrays and no index.

/** Splits a word into the longest tiles that fit, or gives undefined. */
function tilesOf(word: string, values: Map<string, number>) {
  const names = [...values.keys()].sort((a, b) => b.length - a.length);
  const tiles = [];
  for (let rest = word; rest !== ""; rest = rest.slice(tiles.at(-1).length)) {
    tiles.push(names.find((name) => rest.startsWith(name)));
    if (!tiles.at(-1)) return undefined;
  }
  return tiles;
}

export function slowPlays(
  words: string[],
  set,
  rack: string[],
  { all = false, through = [] } = {},
) {
  const values = new Map(set.map(({ letters, value }) => [letters, value]));
  const plays = [];
  for (const word of new Set(words)) {
    const tiles = word.length > 1 && tilesOf(word, values);
    if (!tiles || tiles.length < 2 || tiles.length <= through.length) continue;
    const board = tiles.findIndex((_, at) => through.every((tile, i) => tiles[at + i] === tile));
    const left = [...rack];
    const blanks = [];
    let score = 0;
    const isMade = board >= 0 && tiles.every((tile, i) => {
      const isOnBoard = i >= board && i < board + through.length;
      const spent = isOnBoard || left.includes(tile) ? tile : "?";
      if (spent === "?") blanks.push(i);
      else score += values.get(tile);
      return isOnBoard || (left.includes(spent) && left.splice(left.indexOf(spent), 1));
    });
    if (isMade && (all || left.length === 0)) plays.push({ word, score, tiles, blanks });
  }
  const order = [...values.keys()];
  const key = ({ tiles }) => String.fromCharCode(...tiles.map((tile) => order.indexOf(tile)));
  return plays.sort((a, b) => b.score - a.score || (key(a) < key(b) ? -1 : 1));
}

/** Each anagram as its words in alphabetical order. */
export function slowPhrases(words: string[], letters: string, maxWords = Infinity): string[] {
  if (letters === "") return [""];
  if (maxWords === 0) return [];
  const sorted = [...new Set(words)].sort();
  return sorted.flatMap((word, i) => {
    const rest = [...word].reduce(
      (left, letter) => left?.includes(letter) ? left.replace(letter, "") : undefined,
      letters,
    );
    if (rest === undefined) return [];
    return slowPhrases(sorted.slice(i), rest, maxWords - 1).map((tail) => `${word} ${tail}`.trim());
  });
}
