import { type Game, scoreOf } from "../../../link/game.ts";
import type { Entrant } from "../../../link/players/entrants.ts";
import type { Fault, Turn } from "../../../link/turns.ts";
import { counted, quote } from "../../../text/display.ts";
import { fold } from "../../../text/languages.ts";
import { headedTable, heading, type Line, styled } from "../../terminal.ts";
import type { Dialogue } from "./dialogue.ts";

/** A game as it is told on the screen. A rule that is off adds no line. */
export class Commentary {
  readonly #game: Game;
  readonly #entrants: Entrant[];
  readonly #dialogue: Dialogue;
  /** Whether to repeat a person's legal word, for `--move`, where it was not typed on screen. */
  readonly #namesMoves: boolean;
  #hasToldLastRound = false;

  constructor(game: Game, entrants: Entrant[], dialogue: Dialogue, namesMoves: boolean) {
    this.#game = game;
    this.#entrants = entrants;
    this.#dialogue = dialogue;
    this.#namesMoves = namesMoves;
  }

  get #people(): number {
    return this.#entrants.filter(({ isComputer }) => !isComputer).length;
  }

  *opening(): Iterable<Line> {
    const { rules: { lives, points, link, clock, headStarts }, words } = this.#game;
    yield* heading(`${this.#people} Player Game`);
    if (points !== undefined || link > 1) {
      yield `Start each word with the last ${
        link > 1 ? `${link} letters` : "letter"
      } of the one before.`;
    }
    if (points !== undefined) yield `A word scores its letters, and the game is to ${points}.`;
    if (lives !== undefined) yield `A wrong word costs a life. You have ${lives}.`;
    if (clock !== undefined) yield `Each try has ${counted(clock, "second")}.`;
    for (const [seat, start] of headStarts?.entries() ?? []) {
      if (start > 0) yield `${this.#entrants[seat].name} starts with ${counted(start, "point")}.`;
    }
    if (words.length > 0) yield this.#whatFollows();
  }

  #whatFollows(): string {
    const { words, next } = this.#game;
    if (words.length === 0) return "Any word will do.";
    return `After ${quote(words.at(-1)!)}, ${
      next === undefined ? "any word will do" : `start with ${quote(next)}`
    }.`;
  }

  /** Where the game stands after it was taken back, allowed or passed on. */
  *afterCommand(): Iterable<Line> {
    const { outcome, isLastRound, turn } = this.#game;
    if (!outcome && !this.#entrants[turn].isComputer) yield this.#whatFollows();
    if (isLastRound && !outcome && !this.#hasToldLastRound) yield this.#lastRound();
    this.#hasToldLastRound = isLastRound;
  }

  #lastRound(): Line {
    return styled(`${this.#game.rules.points} is reached. The others finish the round.`, "bold");
  }

  turn(turn: Turn, near: string[]): Iterable<Line> {
    return [
      ...turn.fault ? this.#failedTry(turn, near) : this.#legalWord(turn),
      ...this.#roundNews(turn),
    ];
  }

  *#legalWord({ seat, word }: Turn): Iterable<Line> {
    const { rules, standings, next, outcome } = this.#game;
    const { name, isComputer } = this.#entrants[seat];
    if (isComputer) yield `Computer selects word ${quote(word!)}.`;
    else if (this.#namesMoves) yield `${name} plays ${quote(word!)}.`;
    else if (fold(this.#dialogue.lastLine ?? "", rules.lang) !== fold(word!, rules.lang)) {
      yield `Taken as ${quote(word!)}.`;
    }
    if (rules.points === undefined) return;
    yield `${name} scores ${scoreOf(word!)}, and has ${standings[seat].score}.`;
    if (next === undefined && !outcome) {
      yield `No word is left to follow ${quote(word!)}, so any word will do.`;
    }
  }

  *#failedTry(turn: Turn, near: string[]): Iterable<Line> {
    const { name } = this.#entrants[turn.seat];
    const { lives, isOut } = this.#game.standings[turn.seat];
    yield this.#whatWentWrong(turn);
    if (near.length > 0) yield `Did you mean: ${near.join(", ")}?`;
    if (!isOut) {
      yield styled(`${name} has ${counted(lives, "life", "lives")} left. Try again.`, "red");
    } else if (this.#entrants.length > 2) yield styled(`${name} is out.`, "red");
  }

  #whatWentWrong({ seat, word, fault }: Turn): string {
    const { list, lastLine } = this.#dialogue;
    if (fault === "timeout") return "Time is up.";
    if (word !== undefined) {
      return this.#game.explain(fault as Fault, list.dictionary.lookup(word)[0] ?? word);
    }
    if (this.#entrants[seat].isComputer) return "Computer could not make a guess.";
    return lastLine === undefined
      ? "The input ended, so you give up."
      : "You entered a blank line to give up.";
  }

  *#roundNews({ seat }: Turn): Iterable<Line> {
    const { turn, outcome, isLastRound } = this.#game;
    if (outcome || !isLastRound || turn === seat) return;
    if (turn < seat) yield styled("It is a tie, so there is another round.", "bold");
    else if (!this.#hasToldLastRound) yield this.#lastRound();
    this.#hasToldLastRound = true;
  }

  *ending(): Iterable<Line> {
    const { lives, points } = this.#game.rules;
    yield styled(this.#lastWords(this.#game.lastTurn!), "bold");
    if (lives !== undefined || points !== undefined) yield* ["", ...this.#table()];
  }

  #lastWords({ fault }: Turn): string {
    const { name, isComputer } = this.#entrants[this.#game.outcome!.winner];
    if (this.#people > 1) return `${name} wins!`;
    if (!isComputer) return "You win!";
    return fault === "gave-up" || fault === "no-word" ? "Better luck next time." : "Computer wins!";
  }

  #table(): Line[] {
    const { rules, standings, ranking } = this.#game;
    const rows = ranking.map((seat) => {
      const { score, lives, isOut } = standings[seat];
      return [
        this.#entrants[seat].name,
        String(score).padStart(5),
        String(lives).padStart(5),
        isOut ? "out" : "",
      ];
    });
    const isShown = [true, rules.points !== undefined, rules.lives !== undefined, true];
    return headedTable(
      [["Name", "Score", "Lives", ""], ...rows].map((row) => row.filter((_, i) => isShown[i])),
    );
  }
}
