import { refusal, unknownChoice, wholeNumber } from "../../base/errors.ts";
import { MAX_PEOPLE } from "../../base/limits.ts";
import { mention, worded, type Wording } from "../../base/wording.ts";
import { counted, oneLine, quote } from "../../text/display.ts";
import { matchKey } from "../../text/letters.ts";
import { atMost } from "../rules.ts";
import type { Seat } from "../scoreboard.ts";

/** Someone at the table. */
export interface Entrant {
  /** The name to show. */
  name: string;
  /** The name for JSON: as it was given, or else `player`, `player 1` or `computer`. */
  id: string;
  /** Whether the computer plays this seat. */
  isComputer: boolean;
}

/** Who is to play. With none of these, one person plays the computer. */
export interface SeatingOptions {
  /** How many people, up to 8. */
  players?: number;
  /** A name for each seat, in order. `computer` is the computer. */
  names?: readonly string[];
  /** Which of `names` the computer plays. With this, `computer` is a name like any other. */
  computerSeats?: readonly Seat[];
  /** Whether the computer goes before one person who has no name. */
  computerOpens?: boolean;
}

const unnamed = (name: string): Entrant => ({
  name,
  id: name.toLowerCase(),
  isComputer: name === "Computer",
});

/** Who has each seat. One person alone gets the computer. It throws if a name is repeated. */
export function seatEntrants(options: SeatingOptions = {}): Entrant[] {
  const { players, names, computerOpens } = options;
  const people = atMost("players", wholeNumber("players", players ?? 1), MAX_PEOPLE);
  if (names) return namedEntrants(names.filter((name) => name.trim()).map(oneLine), options);
  if (people > 1) return Array.from({ length: people }, (_, i) => unnamed(`Player ${i + 1}`));
  return (computerOpens ? ["Computer", "Player"] : ["Player", "Computer"]).map(unnamed);
}

function namedEntrants(names: string[], { players, computerSeats }: SeatingOptions): Entrant[] {
  const option = mention("names");
  const refuse = (said: Wording) => refusal("bad-option", said, "names");
  const keys = names.map(matchKey);
  const repeated = names.find((_, i) => keys.indexOf(keys[i]) < i);
  if (repeated) {
    throw refuse(worded`${option} has ${quote(repeated)} twice. Give each seat a name of its own.`);
  }
  const entrants = names.map((name, seat) =>
    !computerSeats && keys[seat] === "computer"
      ? unnamed("Computer")
      : { name, id: name, isComputer: computerSeats?.includes(seat) ?? false }
  );
  const count = peopleIn(entrants).length;
  if (count < 1 || count > MAX_PEOPLE) {
    const range = `from 1 to ${MAX_PEOPLE} people, not ${count}`;
    throw refuse(worded`${option} takes ${range}, as in ${option} Red,Blue,computer.`);
  }
  if (players !== undefined && players !== count) {
    const [other, people] = [mention("players"), counted(count, "person", "people")];
    throw refuse(
      worded`${other} says ${players}, but ${option} has ${people}. Leave out ${other}.`,
    );
  }
  return entrants.length > 1 ? entrants : [...entrants, unnamed("Computer")];
}

/** The seats that people have, for `undo` and `allow`. */
export function peopleIn(entrants: readonly Entrant[]): Seat[] {
  return entrants.flatMap(({ isComputer }, seat) => isComputer ? [] : seat);
}

/** The `headStarts` of a game, from points by name. It throws if a name has no seat. */
export function headStartsOf(
  entrants: readonly Entrant[],
  points: Iterable<readonly [name: string, points: number]>,
): number[] {
  const starts = entrants.map(() => 0);
  for (const [name, start] of points) {
    const seat = entrants.findIndex((entrant) => matchKey(entrant.name) === matchKey(name.trim()));
    if (seat < 0) {
      const all = entrants.map((entrant) => entrant.name);
      throw unknownChoice("headStarts", `name ${quote(name)} for a head start`, all);
    }
    starts[seat] = start;
  }
  return starts;
}
