import { once } from "../../../base/caching.ts";
import { RackSolver } from "../../../scrabble/rack/rack_solver.ts";
import { quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import { filtersOf } from "../../filters.ts";
import {
  DEFINE_FLAGS,
  FILTER_FLAGS,
  LIST_FLAGS,
  type ListFlag,
  NAME_FLAGS,
  STUDY_FLAGS,
  TILE_FLAGS,
} from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import { defineOf } from "../../lists/meanings.ts";
import { type PendingResults, type Results, said } from "../../result.ts";
import { styled } from "../../terminal.ts";
import { bagFor, noteMissingLetters } from "../../tiles.ts";
import { listingOf, rackResults } from "./rack_result.ts";

const phraseMode = once(() => import("./phrase.ts"));
const menuMode = once(() => import("./menu.ts"));

export const command = defineCommand({
  usage: "[DICT] [RACK…]",
  about:
    `Lists the words that use every tile of a rack, best first. A blank is ? - or _, and a tile of
several letters is typed [ch]. The first argument is DICT only if it holds a . / or \\.
With no rack, stdin is read, a rack a line; a terminal gets a menu. Exits 1 if a rack has no play.`,
  flags: {
    all: { help: "Words of any length" },
    through: { value: "LETTERS", help: "Letters on the board that a play must run through" },
    pattern: { value: "PATTERN", help: "Only words that fit, as in search" },
    ...FILTER_FLAGS,
    ...STUDY_FLAGS,
    sort: {
      value: `${STUDY_FLAGS.sort.value}|blank`,
      help: "The order; blank groups plays by what the blanks stand for",
    },
    ...DEFINE_FLAGS,
    ...NAME_FLAGS,
    ...TILE_FLAGS,
    menu: { help: "Use the menu, even if stdin is piped" },
    phrase: { value: "TEXT", help: "Anagrams of several words" },
    "max-words": { value: "N", help: "With --phrase: at most N words" },
    with: { value: "WORD", help: "With --phrase: only anagrams that have this word" },
    ...LIST_FLAGS,
    lang: { ...LIST_FLAGS.lang, help: "This language's tiles and folding of accents" },
  },
  examples: [
    "batman",
    "'retin??' --all --limit 20",
    "retina --through qu",
    "'satine?' --sort blank",
    "french.txt eerm --lang fr",
    '--phrase "clint eastwood" --max-words 3',
  ],
  dashHint: 'A rack that starts with "-" follows "--", as in: wordlink anagram -- -rack',
  terminalFlags: (call) => wantsMenu(call) && !call.args.has("menu") ? ["--menu"] : [],
  async *run(call): Results {
    const { args, lang } = call;
    const { path, rest } = listArguments(call, "first-if-path");
    if (rest.length > 0) args.forbid(["menu"], `with the rack ${quote(rest[0])}`);
    if (args.has("phrase")) {
      if (rest.length > 0) {
        throw badCall(`Surplus argument ${quote(rest[0])}. Put the whole phrase in quotes.`);
      }
      args.forbid(["all", "through", "pattern", "menu", "game", "tiles"], "with --phrase");
      args.forbid(["has", "lacks", "only", "sort", "hooks"], "with --phrase");
      return yield* (await phraseMode()).anagramsOfPhrase(call, await openList(call, path));
    }
    args.forbid(["max-words", "with"], "without --phrase");
    if (args.has("json") || call.batch) {
      args.forbid(["menu"], call.batch ? "in a batch" : "with --json");
    }
    if (args.all("through").length > 1) {
      const last = quote(args.text("through")!);
      call.notice(`Only the last --through counts: ${last}. Give all the letters in one.`);
    }
    const options = {
      ...filtersOf(call),
      all: args.has("all"),
      through: args.text("through"),
      pattern: args.text("pattern"),
    };
    const bag = await bagFor(call);
    const list = await openList(call, path);
    const names = args.has("names");
    const solver = new RackSolver(list.dictionary, { lang, tiles: bag.tiles, names });
    noteMissingLetters(list, { bag, lang: call.lang }, call.args.text("tiles"));
    const listing = await listingOf(call, solver, bag);
    const define = defineOf(call, list);
    if (wantsMenu(call)) {
      return yield* (await menuMode()).runMenu(call, list, { solver, listing, define }, options);
    }
    let racks = 0;
    yield* call.forEach(rest, "rack", function* (rack): PendingResults {
      if (rest.length === 0 && /^\d+$/.test(rack) && !args.has("tiles")) {
        throw badCall(`${quote(rack)} is not a rack. To pipe options to the menu, add --menu.`);
      }
      const plays = listing(rack, options);
      if (rest.length !== 1) yield said(styled(`${racks++ > 0 ? "\n" : ""}${rack}:`, "bold"));
      yield* rackResults(list, rack, plays, { all: options.all, define });
    });
  },
});

function wantsMenu(call: Call<ListFlag | "menu" | "phrase">): boolean {
  const { args, batch, host } = call;
  if (args.has("menu")) return true;
  return host.input.isTerminal && !batch && !args.has("json") && !args.has("phrase") &&
    listArguments(call, "first-if-path").rest.length === 0;
}
