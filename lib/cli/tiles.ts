import { once } from "../base/caching.ts";
import { MAX_GAME_BYTES } from "../base/limits.ts";
import { lexiconOf } from "../dictionary/dictionary.ts";
import { GAME_NAMES, gameBag } from "../scrabble/games.ts";
import { missingLetters } from "../scrabble/playable.ts";
import { type Bag, checkTileSet } from "../scrabble/tiles/tile_set.ts";
import { Tiler } from "../scrabble/tiles/tiler.ts";
import type { LanguageCode } from "../text/languages.ts";
import type { Call } from "./call.ts";
import type { ReadFlag, TileFlag } from "./flags.ts";
import { readText } from "./lists/loading.ts";
import type { OpenList } from "./lists/open_list.ts";

/** The tiles of `--tiles`, or else those of the game and the language. */
export async function bagFor(call: Call<TileFlag | ReadFlag>): Promise<Bag> {
  const game = call.args.choice("game", GAME_NAMES);
  const name = call.args.path("tiles");
  if (name === undefined) return gameBag({ game, lang: call.lang });
  const { parseBag } = await tileFile();
  const bag = parseBag(await readText(call, name, MAX_GAME_BYTES), { name });
  checkTileSet(bag.tiles, call.lang);
  return bag;
}

const tileFile = once(() => import("../scrabble/tiles/tile_file.ts"));

/** Tells, once, if the list seems to be for other tiles. `file` is that of `--tiles`. */
export function noteMissingLetters(
  list: OpenList,
  { bag: { tiles }, lang }: { bag: Bag; lang?: LanguageCode },
  file?: string,
): void {
  list.noteOnce(`tiles ${lang} ${file}`, () => {
    const letters = missingLetters(lexiconOf(list.dictionary), new Tiler(tiles, lang));
    if (letters.length === 0) return undefined;
    const shown = letters.slice(0, 12).join(" ") + (letters.length > 12 ? " …" : "");
    return `Many entries have letters with no tile (${shown}), so they are not plays. Try --lang or --tiles.`;
  });
}
