import { concatBytes, toBytes } from "../../../base/bytes.ts";
import { LEVELS } from "../../../link/players/computer.ts";
import { startsTranscript } from "../../../transcript/transcript.ts";
import { type Command, LIST_FLAGS } from "../../command.ts";
import { DONE } from "../../exit_codes.ts";
import { Match, type Settings } from "./match.ts";
import { listArguments, openList } from "../../lists/open_list.ts";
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
  async run(call): Promise<number> {
    const { args, terminal } = call;
    const { path } = listArguments(call, "alone");
    const players = args.choice("players", ["1", "2"]) ?? (call.batch && "1");
    if (players === undefined) args.forbid(["json"], "with the menu, only with --players");
    let isFirstAnswer = !call.batch;
    const settings: Settings = {
      level: args.choice("level", LEVELS) ?? "easy",
      computerOpens: args.choice("first", ["player", "computer"]) === "computer",
      minLength: args.number("min-length"),
      async ask(prompt): Promise<string | undefined> {
        const answer = await terminal.readLine(call.isJson ? undefined : prompt);
        if (isFirstAnswer && answer && startsTranscript(answer)) throw new TranscriptInput(answer);
        isFirstAnswer = false;
        return answer;
      },
    };
    if (players === "2") {
      args.forbid(["level", ...settings.computerOpens ? ["first"] : []], "with two players");
    }
    const list = await openList(call, path);
    try {
      if (players === undefined) return await new Menu(call, list, settings).run();
      await new Match(call, list, settings, players === "2").play(call.seed);
      return DONE;
    } catch (error) {
      if (!(error instanceof TranscriptInput)) throw error;
      const bytes = concatBytes([
        toBytes(`${error.message}\n`),
        await terminal.host.input.readAll(),
      ]);
      const { replayAll } = await import("../replay.ts");
      return await replayAll(call, [{ name: "stdin", bytes }], list.parsed?.source);
    }
  },
};

/** The input turned out to be a transcript. The message is its first line. */
class TranscriptInput extends Error {}
