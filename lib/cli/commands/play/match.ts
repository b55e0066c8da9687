import { once } from "../../../base/caching.ts";
import { leastBy } from "../../../base/collections.ts";
import { OutOfTime } from "../../../base/time.ts";
import { computer } from "../../../link/players/computer.ts";
import { peopleIn } from "../../../link/players/entrants.ts";
import type { Player } from "../../../link/players/player.ts";
import { isFriendly } from "../../../link/rules.ts";
import { counted, quote } from "../../../text/display.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { type Result, type Results, said } from "../../result.ts";
import type { Line } from "../../terminal.ts";
import { type Aside, asideFor } from "./asides.ts";
import { Commentary } from "./commentary.ts";
import type { Dialogue } from "./dialogue.ts";
import { endingJson, type Table, turnJson } from "./table.ts";

export { newTable, storedTable } from "./table.ts";

/** One game, as it is typed and told. */
export class Match {
  readonly #table: Table;
  readonly #dialogue: Dialogue;
  readonly #computer: Player;
  readonly #commentary: Commentary;
  /** The one line to judge, in place of reading any. */
  readonly #move?: string;

  constructor(table: Table, dialogue: Dialogue, move?: string) {
    this.#table = table;
    this.#dialogue = dialogue;
    this.#move = move;
    this.#computer = computer(table.level, { seed: table.seed });
    this.#commentary = new Commentary(table.game, table.entrants, dialogue, move !== undefined);
  }

  /** Plays to the end. With `asksToAllow`, a word that ends the game gets a second chance. */
  async *play(asksToAllow: boolean): Results {
    const { game, entrants } = this.#table;
    yield said(...this.#commentary.opening());
    do {
      while (!game.outcome) {
        yield* entrants[game.turn].isComputer ? this.#computersTurns() : this.#personsTurn();
      }
      if (asksToAllow) yield* this.#offerToAllow();
    } while (!game.outcome);
    const recap = (): object => ({ ...endingJson(this.#table), words: game.words });
    yield { text: () => this.#commentary.ending(), recap };
  }

  /** Judges the move, and stops when a person is next to play again. */
  async *judge(): Results {
    const { game } = this.#table;
    yield* this.#computersTurns();
    const aside = await asideFor(this.#move!, this.#table, this.#dialogue);
    yield* aside ? [this.#told(aside)] : this.#turn(this.#move || undefined);
    if (aside && !aside.changesGame) return;
    yield* this.#computersTurns();
    if (game.outcome) yield said(...this.#commentary.ending());
  }

  async *#computersTurns(): Results {
    const { game, entrants } = this.#table;
    while (!game.outcome && entrants[game.turn].isComputer) {
      yield* this.#turn(await this.#computer(game));
    }
  }

  /** A blank line gives up, and the clock runs on through hints. */
  async *#personsTurn(): Results {
    const { game, entrants } = this.#table;
    const prompt = `${entrants[game.turn].name}: Enter a word (1-20 char, blank line to quit): `;
    const { clock } = game.rules;
    const deadline = clock === undefined ? undefined : performance.now() + clock * 1000;
    const canAllow = once(() => this.#allowable() !== undefined);
    const status = (): string => statusOf(this.#table, canAllow(), deadline);
    try {
      for (;;) {
        const text = await this.#dialogue.ask(prompt, { deadline, status });
        const aside = text ? await asideFor(text, this.#table, this.#dialogue) : undefined;
        if (!aside) return yield* this.#turn(text || undefined);
        yield this.#told(aside);
        if (aside.changesGame) return;
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      game.timeOut();
      yield* this.#lastTurn();
    }
  }

  #allowable(): string | undefined {
    const { game, entrants } = this.#table;
    return isFriendly(game.rules) ? game.allowable(peopleIn(entrants)) : undefined;
  }

  async *#offerToAllow(): Results {
    const { game } = this.#table;
    const word = this.#allowable();
    if (!word) return;
    const prompt = `Type /allow to accept ${quote(word)}, or press Enter to end the game: `;
    while (game.outcome) {
      const text = await this.#dialogue.ask(prompt);
      if (!text) return;
      // A slip such as `allow` or `yes` must not end the game.
      const aside = text.startsWith("/") && await asideFor(text, this.#table, this.#dialogue);
      if (!aside) continue;
      yield this.#told(aside);
      if (aside.changesGame) return;
    }
  }

  #told({ lines, json, changesGame }: Aside): Result {
    const news = changesGame ? [...this.#commentary.afterCommand()] : [];
    return this.#result([...lines, ...news], json);
  }

  #turn(word?: string): Iterable<Result> {
    const { game } = this.#table;
    if (word === undefined) game.dropOut();
    else game.play(word);
    return this.#lastTurn();
  }

  *#lastTurn(): Iterable<Result> {
    const { game } = this.#table;
    const turn = game.lastTurn!;
    const isUnknown = turn.fault === "unknown-word";
    const canTryAgain = isUnknown && !game.standings[turn.seat].isOut;
    const near = canTryAgain ? game.near(turn.word!) : [];
    yield this.#result([...this.#commentary.turn(turn, near)], turnJson(this.#table, turn, near));
    if (isUnknown && !canTryAgain) this.#dialogue.list.noteMiss();
  }

  #result(lines: Line[], json: object): Result {
    return { isLive: this.#move === undefined, text: () => lines, json: () => [json] };
  }
}

/** What matters most comes first, since a narrow terminal cuts the rest. */
function statusOf({ game, entrants }: Table, canAllow: boolean, deadline?: number): string {
  const seconds = deadline === undefined ? undefined : (deadline - performance.now()) / 1000;
  // The rest of half a word is dropped before the game goes on, and the keys must not seem dead.
  if (seconds !== undefined && seconds <= 0) return "Time is up.";
  const { next, rules, standings, turn } = game;
  const { lives, score } = standings[turn];
  const rivals = standings.map((standing, seat) => ({ ...standing, seat })).filter((
    { isOut, seat },
  ) => !isOut && seat !== turn);
  const [rival] = leastBy(rivals, ({ score }) => -score);
  return [
    next === undefined ? "Any word" : `Start with ${capitalsIn(next, rules.lang)}`,
    seconds !== undefined && `${Math.ceil(seconds)} s`,
    rules.lives !== undefined && counted(lives, "life", "lives"),
    rules.points !== undefined &&
    `${score} of ${rules.points} (${entrants[rival.seat].name} ${rival.score})`,
    canAllow ? "/allow accepts it" : "? gives a hint",
    isFriendly(rules) && !canAllow && "/help",
  ].filter(Boolean).join(" · ");
}
