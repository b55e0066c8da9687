import type { PlayOptions, RackSolver } from "../../../scrabble/rack/rack_solver.ts";
import { quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { type Define, glossary } from "../../lists/meanings.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { regardless, type Results, said } from "../../result.ts";
import { styled } from "../../terminal.ts";
import { type Listing, rackResults } from "./rack_result.ts";

const OPTIONS = `These are your options:
  (0) Exit (or Ctrl^D)
  (1) See if a play is legal
  (2) Find all legal plays for a set of tiles
  (3) Find plays of any length`;

/** The menu of `anagram`. */
export async function* runMenu(
  call: Call<never>,
  list: OpenList,
  { solver, listing, define }: { solver: RackSolver; listing: Listing; define?: Define },
  options: PlayOptions,
): Results {
  async function* judgeWord(): Results {
    const word = await call.ask("Enter the word you wish to play: ");
    if (!word) return;
    if (solver.isPlay(word)) {
      const meaning = glossary(await define?.([word]) ?? []);
      return yield said(
        styled("Congratulations, you have found a legal play!", "green"),
        ...meaning,
      );
    }
    yield said(styled(`Sorry, ${quote(word)} is not a legal play.`, "red"));
    list.noteMiss();
  }

  async function* findPlays(all: boolean): Results {
    const rack = await call.ask("Enter the letters you wish to play: ");
    if (!rack) return;
    const plays = listing(rack, { ...options, all });
    yield said("Your legal plays are:");
    yield* rackResults(list, rack, plays, { all, define });
  }

  for (;;) {
    yield said(OPTIONS);
    const choice = await call.ask("Which option would you like? ") ?? "0";
    if (choice === "0") return;
    if (choice === "1") yield* regardless(judgeWord());
    else if (choice === "2" || choice === "3") yield* regardless(findPlays(choice === "3"));
    else if (choice) yield said(`${quote(choice)} is not an option. Enter a number from 0 to 3.`);
    yield said("");
  }
}
