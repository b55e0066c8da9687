import { lexiconOf } from "../../../dictionary/dictionary.ts";
import { GAME_NAMES } from "../../../scrabble/games.ts";
import { PRACTICE_LEVELS } from "../../../scrabble/practice/levels.ts";
import { Practice } from "../../../scrabble/practice/practice.ts";
import { PRACTICE_SIDES } from "../../../scrabble/practice/saved.ts";
import { quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import { defineCommand } from "../../command.ts";
import { type Flags, LIST_FLAGS, THINKING_FLAGS, TILE_FLAGS } from "../../flags.ts";
import { builtInDictionary } from "../../lists/loading.ts";
import type { Results } from "../../result.ts";
import { thinkingOf } from "../../thinking.ts";
import { noteMissingLetters } from "../../tiles.ts";
import { GameFile } from "./game_file.ts";
import { listFor, openGameList } from "./game_list.ts";
import { Sitting } from "./sitting.ts";
import { reviewCommand } from "./telling.ts";

const FLAGS = {
  level: {
    value: PRACTICE_LEVELS.join("|"),
    help: "The first two play everyday words, and expert looks ahead (easy)",
  },
  first: { value: PRACTICE_SIDES.join("|"), help: "Who opens, if not by the seed" },
  ...THINKING_FLAGS,
  game: TILE_FLAGS.game,
  ...LIST_FLAGS,
  lang: { ...LIST_FLAGS.lang, help: "This language's tiles and folding of accents" },
} satisfies Flags;

export const command = defineCommand({
  usage: "[FILE]",
  about:
    `A whole game of Scrabble against the computer. Type 8H WORD to play across, H8 WORD down, -QUV
to exchange, - to pass, ? for a hint, or /help. Ctrl-D pauses. FILE is written as GCG after every
turn, and is carried on if it is an unfinished practice game. No other file is ever replaced.`,
  flags: FLAGS,
  examples: [
    "",
    "game.gcg --level medium",
    "game.gcg --level expert --dict words.txt",
    "--game wwf --first you",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args, lang, seed } = call;
    const level = args.choice("level", PRACTICE_LEVELS);
    const first = args.choice("first", PRACTICE_SIDES);
    const game = args.choice("game", GAME_NAMES);
    const thinking = thinkingOf(call);
    const [path, surplus] = args.positionals;
    if (surplus !== undefined) {
      throw badCall(`Surplus argument ${quote(surplus)}. The list goes in --dict.`);
    }
    const file = path === undefined ? undefined : new GameFile(call, path);
    const name = listFor(call, file?.saved?.settings.list);
    const list = await openGameList(call, name);
    const { dictionary } = list;
    const english = lexiconOf(dictionary).entries.isBuiltIn ? undefined : await builtInDictionary();
    const options = { level, list: name, english };
    const practice = file?.saved
      ? Practice.fromGcg(file.saved.text, dictionary, { ...options, name: path })
      : new Practice(dictionary, { ...options, first, game, lang, seed });
    if (practice.ending) {
      const ways = `Review it with "${reviewCommand(practice, file!)}", or name a new file.`;
      throw badCall(`${path} is a finished game, so it is left as it is. ${ways}`);
    }
    for (const [flag, given] of Object.entries({ first, game, lang })) {
      if (given === undefined || given === practice.settings[flag as "first"]) continue;
      call.notice(`The game in ${path} has begun, so --${flag} ${given} is passed over.`);
    }
    noteMissingLetters(list, practice.view.position.rules);
    yield* new Sitting(call, practice, list, thinking, file).play();
  },
});
