import type { PlayOptions, RackSolver } from "../../../scrabble/rack/rack_solver.ts";
import { quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { DONE } from "../../exit_codes.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { printPlays } from "./rack_result.ts";

const OPTIONS = `These are your options:
  (0) Exit (or Ctrl^D)
  (1) See if a play is legal
  (2) Find all legal plays for a set of tiles
  (3) Find plays of any length`;

/** The menu of `anagram`. */
export async function runMenu(
  call: Call,
  list: OpenList,
  solver: RackSolver,
  options: PlayOptions,
): Promise<number> {
  const { terminal } = call;

  async function judgeWord(): Promise<void> {
    const word = await terminal.readLine("Enter the word you wish to play: ");
    if (!word) return;
    if (solver.isPlay(word)) {
      return terminal.print("Congratulations, you have found a legal play!", "green");
    }
    terminal.print(`Sorry, ${quote(word)} is not a legal play.`, "red");
    list.noteMiss(call);
  }

  async function findPlays(all: boolean): Promise<void> {
    const rack = await terminal.readLine("Enter the letters you wish to play: ");
    if (!rack) return;
    const plays = solver.eachPlay(rack, { ...options, all });
    terminal.print("Your legal plays are:");
    if (!printPlays(call, rack, plays, { all })) list.noteMiss(call);
  }

  for (;;) {
    terminal.print(OPTIONS);
    const choice = await terminal.readLine("Which option would you like? ") ?? "0";
    if (choice === "0") return DONE;
    try {
      if (choice === "1") await judgeWord();
      else if (choice === "2" || choice === "3") await findPlays(choice === "3");
      else if (choice) {
        terminal.print(`${quote(choice)} is not an option. Enter a number from 0 to 3.`);
      }
    } catch (error) {
      call.report(error);
    }
    terminal.print();
  }
}
