/** What a person may type besides a word. */
import { WordlinkError } from "../../../base/errors.ts";
import { lexiconOf } from "../../../dictionary/dictionary.ts";
import { scoreOf } from "../../../link/game.ts";
import { hint } from "../../../link/players/computer.ts";
import { peopleIn } from "../../../link/players/entrants.ts";
import { isFriendly, isProvable } from "../../../link/rules.ts";
import type { Seat } from "../../../link/scoreboard.ts";
import type { Verdict } from "../../../link/solver/appraise.ts";
import { isShipped } from "../../../link/words.ts";
import { counted, oneLine, quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { Line } from "../../terminal.ts";
import { type Dialogue, OVERLONG } from "./dialogue.ts";
import { endingJson, standingJson, type Table } from "./table.ts";

/** The answer to a line that is not a try. */
export interface Aside {
  lines: Line[];
  json: object;
  changesGame?: boolean;
}

const HELP: Record<string, string> = {
  "/undo": "Take back the last turn",
  "/allow": "Accept the word that was just refused, and get the life back",
  "/pass": "Skip this turn",
  "/what [WORD]": "Tell what the last word means, or another",
  "/help": "List these",
  "?": "Get a hint",
};

const PROSPECTS: Record<Verdict, string> = {
  win: "The position is proved won.",
  loss: "The position is proved lost, against best play.",
  open: "The position is not proved either way.",
};

/** The person who is typing: the one to move, or once the game is over the one who moved last. */
function typistAt({ game, entrants }: Table): string {
  const people = peopleIn(entrants);
  const last = game.turns.findLast(({ seat }) => people.includes(seat))?.seat ?? people[0];
  return entrants[game.outcome ? last : game.turn].id;
}

function hinted(table: Table): Aside {
  const { word, verdict } = hint(table.game);
  const advice = word === undefined ? "No word is left." : `Hint: try ${quote(word)}.`;
  return {
    lines: [isProvable(table.game.rules) ? `${advice} ${PROSPECTS[verdict]}` : advice],
    json: { player: typistAt(table), hint: word ?? null, verdict },
  };
}

function change(table: Table, command: string, seat: Seat, line: string, word?: string): Aside {
  const player = table.entrants[seat].id;
  return {
    lines: [line],
    json: { player, command, word, ...standingJson(table, seat), ...endingJson(table) },
    changesGame: true,
  };
}

const COMMANDS: Record<
  string,
  (table: Table, dialogue: Dialogue, word: string) => Aside | Promise<Aside>
> = {
  undo(table) {
    const { seat, word } = table.game.undo(peopleIn(table.entrants));
    const what = word === undefined ? "the turn" : quote(word);
    return change(table, "undo", seat, `${table.entrants[seat].name} takes back ${what}.`, word);
  },

  allow(table) {
    const { game, entrants } = table;
    game.allow(peopleIn(entrants));
    const { seat, word } = game.lastTurn!;
    const { lives, score } = game.standings[seat];
    const gains = [
      game.rules.points !== undefined && `scores ${scoreOf(word!)}, and has ${score}`,
      game.rules.lives !== undefined && `is back to ${counted(lives, "life", "lives")}`,
    ].filter(Boolean).map((gain) => `${entrants[seat].name} ${gain}.`);
    return change(table, "allow", seat, [`${quote(word!)} is allowed.`, ...gains].join(" "), word);
  },

  pass(table) {
    const seat = table.game.turn;
    table.game.pass();
    return change(table, "pass", seat, `${table.entrants[seat].name} passes.`);
  },

  async what(table, { list }, asked) {
    const { game } = table;
    const word = asked || game.words.at(-1);
    if (word === undefined) throw badCall("No word has been played yet. Type /what and a word.");
    const { lookUpMeaning } = await import("../../../dictionary/definitions.ts");
    const definition = await lookUpMeaning(list.dictionary, word, { lang: game.rules.lang });
    if (definition === undefined) throw badCall(`No meaning is known for ${quote(word)}.`);
    return {
      lines: [`${word}: ${oneLine(definition)}`],
      json: { player: typistAt(table), command: "what", word, definition },
    };
  },

  help: (table) => ({
    lines: Object.entries(HELP).map(([typed, effect]) => `${typed.padEnd(14)}${effect}`),
    json: { player: typistAt(table), command: "help", commands: Object.keys(HELP) },
  }),
};

function obey(text: string, table: Table, dialogue: Dialogue): Aside | Promise<Aside> {
  const [, typed, word] = /^\/\s*(\S*)\s*(.*)$/s.exec(text)!;
  const name = typed.toLowerCase();
  if (!Object.hasOwn(COMMANDS, name)) {
    throw badCall(`There is no command ${quote(`/${typed}`)}. /help lists them.`);
  }
  if (word && name !== "what") throw badCall(`Type /${name} alone.`);
  return COMMANDS[name](table, dialogue, word);
}

/** A compound or a plural is not in the dictionary, but is never too long. */
function isOneOfOurs(text: string, { game }: Table, { list }: Dialogue): boolean {
  return isShipped(lexiconOf(list.dictionary)) && game.check(text) !== "unknown-word";
}

/** Answers a command, a hint, or a line that is refused at no cost. Any other line is a try. */
export async function asideFor(
  text: string,
  table: Table,
  dialogue: Dialogue,
): Promise<Aside | undefined> {
  const { game } = table;
  const refused = (error: string): Aside => ({
    lines: [error],
    json: { player: typistAt(table), error },
  });
  if (isFriendly(game.rules) && text.startsWith("/") && !dialogue.list.dictionary.has(text)) {
    try {
      return await obey(text, table, dialogue);
    } catch (error) {
      if (error instanceof WordlinkError) return refused(error.message);
      throw error;
    }
  }
  if (game.outcome) throw badCall("That game is over. Start another with --state new.");
  if (text === "?") return hinted(table);
  if (dialogue.isOverlong(text) && !isOneOfOurs(text, table, dialogue)) return refused(OVERLONG);
  const isRude = game.rules.polite && game.check(text) === "offensive";
  return isRude ? refused(game.explain("offensive", text)) : undefined;
}
