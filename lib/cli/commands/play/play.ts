import { concatBytes, toBytes } from "../../../base/bytes.ts";
import { defineCommand } from "../../command.ts";
import { LIST_FLAGS } from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import type { Results } from "../../result.ts";
import { Dialogue } from "./dialogue.ts";
import { matches, Menu } from "./menu.ts";
import { entrantsOf, MATCH_FLAGS, settingsOf } from "./settings.ts";

export const command = defineCommand({
  usage: "[DICT]",
  about:
    `Word Link: each word starts with the last letter of the one before, and no word is used twice.
A wrong word loses, or with --lives costs one. Type ? for a hint, or a blank line to give up.`,
  flags: { ...MATCH_FLAGS, ...LIST_FLAGS },
  examples: [
    "--family",
    "--family --names Ann,Ben,computer --theme animals --clock 30",
    "words.txt --players 1 --level hard",
    "--after apple,egg --move goat --json",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    const { path } = listArguments(call, "alone");
    const settings = settingsOf(call);
    const entrants = entrantsOf(call, settings);
    if (!entrants) args.forbid(["json"], "with the menu, only with --players");
    const dialogue = new Dialogue(call, await openList(call, path));
    const session = entrants
      ? (await matches()).playMatch(dialogue, settings, entrants, call.seed)
      : new Menu(dialogue, settings).run();
    for await (const result of session) {
      if (dialogue.transcriptOpening !== undefined) break;
      yield result;
    }
    if (dialogue.transcriptOpening !== undefined) yield* replayInput(dialogue);
  },
});

/** The input is a transcript, in which the list stands in for any file that it does not define. */
async function* replayInput({ call, list, transcriptOpening }: Dialogue): Results {
  const bytes = concatBytes([toBytes(`${transcriptOpening}\n`), await call.host.input.readAll()]);
  const { replayAll } = await import("../replay.ts");
  yield* replayAll(call, [{ name: "stdin", bytes }], { fallback: list.parsed?.source });
}
