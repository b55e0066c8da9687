import { RackSolver } from "../../scrabble/rack/rack_solver.ts";
import { defineCommand } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { LIST_FLAGS, NAME_FLAGS, TILE_FLAGS } from "../flags.ts";
import { listArguments, openList } from "../lists/loading.ts";
import { answer, type Results } from "../result.ts";
import { styled } from "../terminal.ts";
import { bagFor, noteMissingLetters } from "../tiles.ts";

export const command = defineCommand({
  usage: "[DICT] [WORD…]",
  about:
    `Gives one verdict on all the words of a challenged play, and never says which one failed. The
first argument is DICT only if it holds a . / or \\. With no word, stdin is read, a play a line.
Exits 1 if a play is not valid.`,
  flags: { ...NAME_FLAGS, ...TILE_FLAGS, ...LIST_FLAGS },
  examples: ["words.txt qi zax oe", "words.txt", "--lang fr --dict mots.txt ete"],
  async *run(call): Results {
    const { args, lang } = call;
    const { path, rest } = listArguments(call, "first-if-path");
    const bag = await bagFor(call);
    const list = await openList(call, path);
    noteMissingLetters(list, { bag, lang }, args.path("tiles"));
    const solver = new RackSolver(list.dictionary, {
      tiles: bag.tiles,
      lang,
      names: args.has("names"),
    });
    yield* call.forEach(rest.length > 0 ? [rest.join(" ")] : [], "play", function* (play) {
      const { words, valid } = solver.judge(play);
      const verdict = `The play is ${valid ? "" : "NOT "}valid: ${words.join(", ")}`;
      yield answer(
        styled(verdict, valid ? "green" : "red"),
        { words, valid },
        valid ? DONE : NEGATIVE,
      );
      if (!valid) list.noteMiss();
    });
  },
});
