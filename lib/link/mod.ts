export type { Entry } from "../wordlist/entries.ts";
export type { Group } from "../wordlist/group.ts";
export { readWordList } from "../wordlist/read/reader.ts";
export {
  likelyLanguage,
  type LoadedList,
  type ReadOptions,
  type WordList,
} from "../wordlist/word_list.ts";

export { Dictionary } from "../dictionary/dictionary.ts";
export type { HashTableOptions } from "../base/hash_table.ts";
export type { Hooks } from "../dictionary/hooks.ts";
export type { LetterOptions } from "../dictionary/letter_filter.ts";
export type { MatchOptions } from "../dictionary/search.ts";

export { type Analysis, analyze, type LetterAnalysis } from "./solver/analyze.ts";
export type { Verdict } from "./solver/appraise.ts";
export { computer, type ComputerOptions, type Hint, hint } from "./players/computer.ts";
export { type Fault, Game, type Outcome, type Reason, type Turn } from "./game.ts";
export { FAMILY_RULES, type GameOptions, type Level, LINK_LEVELS, type Rules } from "./rules.ts";
export type { Seat, Standing } from "./scoreboard.ts";
export { type Entrant, seatEntrants, type SeatingOptions } from "./players/entrants.ts";
export { type Player, playGame } from "./players/player.ts";
export { type Chain, longestChain } from "./solver/longest.ts";
