import { concatBytes, toBytes } from "../../../base/bytes.ts";
import { LEVELS } from "../../../link/players/computer.ts";
import type { Command } from "../../command.ts";
import { LIST_FLAGS } from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import type { Results } from "../../result.ts";
import { Dialogue } from "./dialogue.ts";
import { type MatchSettings, playMatch } from "./match.ts";
import { Menu } from "./menu.ts";

export const command: Command = {
  usage: "[DICT]",
  about:
    `Word Link: each word starts with the last letter of the one before, and no word is used twice.
A wrong word loses. Type ? for a hint, or a blank line to give up.`,
  flags: {
    players: { value: "1|2", help: "Play one game, without the menu" },
    level: { value: "easy|medium|hard", help: "How well the computer plays (easy)" },
    first: { value: "player|computer", help: "Who opens (player)" },
    "min-length": { value: "N", help: "Bar words of fewer than N letters" },
    ...LIST_FLAGS,
  },
  examples: ["", "words.txt --players 1 --level hard", "--record game.transcript"],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    const { path } = listArguments(call, "alone");
    const players = args.choice("players", ["1", "2"]) ?? (call.batch && "1");
    if (players === undefined) args.forbid(["json"], "with the menu, only with --players");
    const settings: MatchSettings = {
      level: args.choice("level", LEVELS) ?? "easy",
      computerOpens: args.choice("first", ["player", "computer"]) === "computer",
      minLength: args.number("min-length"),
    };
    if (players === "2") {
      args.forbid(["level", ...settings.computerOpens ? ["first"] : []], "with two players");
    }
    const dialogue = new Dialogue(call, await openList(call, path));
    const session = players === undefined
      ? new Menu(dialogue, settings).run()
      : playMatch(dialogue, settings, { people: Number(players), seed: call.seed });
    for await (const result of session) {
      if (dialogue.transcriptOpening !== undefined) break;
      yield result;
    }
    if (dialogue.transcriptOpening !== undefined) yield* replayInput(dialogue);
  },
};

/** The input is a transcript, in which the list stands in for any file that it does not define. */
async function* replayInput({ call, list, transcriptOpening }: Dialogue): Results {
  const bytes = concatBytes([toBytes(`${transcriptOpening}\n`), await call.host.input.readAll()]);
  const { replayAll } = await import("../replay.ts");
  yield* replayAll(call, [{ name: "stdin", bytes }], list.parsed?.source);
}
