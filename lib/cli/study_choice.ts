import { parseRanks, STUDY_ORDERS, type StudyChoice } from "../scrabble/study.ts";
import type { Call } from "./call.ts";

/** The rows of a study list that the flags choose. It is apart from the filters, which load less. */
export function choiceOf({ args }: Call<"sort" | "ranks" | "limit">): StudyChoice {
  const ranks = args.text("ranks");
  return {
    sort: args.choice("sort", STUDY_ORDERS),
    ranks: ranks === undefined ? undefined : parseRanks(ranks),
    limit: args.number("limit"),
  };
}
