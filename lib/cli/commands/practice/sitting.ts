import { Random } from "../../../base/random.ts";
import { writeCgp } from "../../../scrabble/board/formats/cgp.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import { notationOf } from "../../../scrabble/board/notation.ts";
import { IllegalMoveError } from "../../../scrabble/game/game.ts";
import type {
  Practice,
  PracticeTurn,
  ThinkingOptions,
} from "../../../scrabble/practice/practice.ts";
import { quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { errorText } from "../../flag_wording.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { Progress } from "../../progress.ts";
import { answer, failure, type Result, type Results, said } from "../../result.ts";
import { type Line, styled } from "../../terminal.ts";
import { moveText, unseenLines } from "../board/results.ts";
import type { GameFile } from "./game_file.ts";
import * as telling from "./telling.ts";

const player = "you";
const STATUS = "8H WORD goes across, H8 WORD down · -QUV exchanges · ? gives a hint · /help";

/** What a line asks for, unless it is meant as a move. No move is one word, so `/` may be left out. */
function commandIn(line: string): string | undefined {
  const word = line.replace(/^\/\s*/, "").toLowerCase();
  if (word === "") return "board";
  if (word === "?" || word === "hint") return "hint";
  return line.startsWith("/") || telling.COMMANDS.includes(`/${word}`) ? word : undefined;
}

/** A game as it is typed and told, up to its end or a pause. */
export class Sitting {
  readonly #call: Call<never>;
  readonly #practice: Practice;
  readonly #list: OpenList;
  readonly #thinking: ThinkingOptions;
  readonly #file?: GameFile;
  readonly #random: Random;
  /** The order in which the rack is shown, if it has been shuffled since it was drawn. */
  #shuffled?: readonly number[];
  #isPaused = false;

  constructor(
    call: Call<never>,
    practice: Practice,
    list: OpenList,
    thinking: ThinkingOptions,
    file?: GameFile,
  ) {
    this.#call = call;
    this.#practice = practice;
    this.#list = list;
    this.#thinking = thinking;
    this.#file = file;
    this.#random = new Random(`${practice.settings.seed} shuffles`);
  }

  async *play(): Results {
    const practice = this.#practice;
    await this.#save();
    yield said(...telling.opening(practice, this.#file));
    while (practice.toMove && !this.#isPaused) {
      if (practice.toMove === "you") yield* this.#personsTurn();
      else yield* this.#told(await practice.reply(this.#thought("the computer is thinking")));
    }
    if (this.#isPaused) yield said(telling.pause(this.#file));
  }

  #thought(stage: string): ThinkingOptions {
    const { tell } = new Progress(this.#call.host);
    return { ...this.#thinking, onProgress: (share) => tell(share, stage) };
  }

  async #save(): Promise<void> {
    this.#shuffled = undefined;
    await this.#file?.save(this.#practice.toGcg());
    await this.#call.host.settle();
  }

  /** Reads lines until one changes the game, or pauses it. */
  async *#personsTurn(): Results {
    const { length } = this.#practice.turns;
    yield said(...telling.table(this.#practice, this.#rack));
    while (!this.#isPaused && this.#practice.turns.length === length) {
      let outcome: Result | PracticeTurn;
      try {
        const line = await this.#call.ask("Your move: ", { status: () => STATUS });
        outcome = await this.#obey(line ?? "/quit");
      } catch (error) {
        outcome = this.#refused(error);
      }
      if (this.#practice.turns.length < length) await this.#save();
      if ("turn" in outcome) yield* this.#told(outcome);
      else yield outcome;
    }
  }

  async #obey(line: string): Promise<Result | PracticeTurn> {
    const command = commandIn(line);
    if (command === undefined) return this.#practice.play(line);
    if (command === "hint") {
      const hint = await this.#practice.advice(this.#thought("looking for a hint"));
      const written = writeMove(hint);
      const worth = "words" in hint ? `, for ${hint.score}` : "";
      return answer(`Hint: ${moveText(written)}${worth}.`, { player, hint: written });
    }
    if (command === "pass") return this.#practice.play("-");
    if (command === "quit") {
      this.#isPaused = true;
      return {};
    }
    const [lines, json] = this.#aside(command);
    return { text: () => lines, json: () => [{ player, command, ...json }] };
  }

  #aside(command: string): [Line[], object] {
    const practice = this.#practice;
    const { position, inBag, unseen } = practice.view;
    switch (command) {
      case "undo": {
        const undone = practice.undo().map(({ move }) => writeMove(move));
        return [[`Taken back: ${undone.map(moveText).join(", ")}.`], { undone, ...this.#now() }];
      }
      case "shuffle": {
        const rack = this.#shuffled = this.#random.shuffle([...this.#rack]);
        const written = notationOf(position.rules).writeRack(rack);
        return [[telling.rackLine(position, rack)], { rack: written }];
      }
      case "unseen":
        return [unseenLines(unseen, inBag), { unseen, bag: inBag }];
      case "board":
        return [telling.table(practice, this.#rack), this.#now()];
      case "help":
        return [telling.help(), { commands: telling.COMMANDS }];
    }
    throw badCall(`There is no command ${quote(`/${command}`)}. /help lists them.`);
  }

  #refused(cause: unknown): Result {
    const error = errorText(failure(cause).error!);
    const rule = cause instanceof IllegalMoveError ? cause.rule : undefined;
    if (rule === "unknown-word") this.#list.noteMiss();
    return answer(styled(rule ? `Not legal. ${error}` : error, "red"), { player, error, rule });
  }

  get #rack(): readonly number[] {
    return this.#shuffled ?? this.#practice.view.position.board.rack;
  }

  /** What a program needs to choose the person's next move. */
  #now(): object {
    const { position, inBag } = this.#practice.view;
    const { rack, scores } = position;
    return { position: { rack, scores, bag: inBag, cgp: writeCgp(position) } };
  }

  /** Saves a turn, and tells of it. The last one brings the end of the game with it. */
  async *#told(turn: PracticeTurn): Results {
    await this.#save();
    const practice = this.#practice;
    const { player, move, total } = turn;
    const words = "words" in move ? move.words : [];
    const { score } = move;
    const json = { turn: turn.turn, player, move: writeMove(move), score, total, words };
    const { ending } = practice;
    if (!ending) return yield answer(telling.turnLine(turn), { ...json, ...this.#now() });
    yield said(telling.turnLine(turn), ...telling.ending(practice));
    const costliest = await practice.costliestTurns(this.#thought("going over your turns"));
    const last = { ...json, ...this.#now(), ...ending, winner: ending.winner ?? null, costliest };
    yield { text: () => telling.lessons(practice, costliest, this.#file), json: () => [last] };
  }
}
