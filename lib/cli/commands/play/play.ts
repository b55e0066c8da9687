import { concatBytes, toBytes } from "../../../base/bytes.ts";
import { once } from "../../../base/caching.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import { LIST_FLAGS, type ListFlag } from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import type { Results } from "../../result.ts";
import { Dialogue } from "./dialogue.ts";
import { matches, Menu } from "./menu.ts";
import {
  entrantsOf,
  impliesAskAllow,
  MATCH_FLAGS,
  type MatchFlag,
  type MatchSettings,
  settingsOf,
} from "./settings.ts";
import type { Table } from "./table.ts";

const states = once(() => import("../../../link/state.ts"));

export const command = defineCommand({
  usage: "[DICT]",
  about:
    `Word Link: each word starts with the last letter of the one before, and no word is used twice.
A wrong word loses, or with --lives costs one. Type ? for a hint, or a blank line to give up.
With lives or points, /help lists /undo, /allow, /pass and /what.`,
  flags: { ...MATCH_FLAGS, ...LIST_FLAGS },
  examples: [
    "--family",
    "--family --names Ann,Ben,computer --theme animals --clock 30",
    "words.txt --players 1 --level hard",
    "--after apple,egg --move goat --json",
    "--family --move apple --state new --json",
  ],
  usesSeed: true,
  terminalFlags: (call) =>
    impliesAskAllow(call) && !call.args.has("ask-allow") ? ["--ask-allow"] : [],
  async *run(call): Results {
    const { args } = call;
    const { path } = listArguments(call, "alone");
    const settings = settingsOf(call);
    if ((settings.state ?? "new") !== "new") return yield* carryOn(call, path, settings);
    const entrants = entrantsOf(call, settings);
    if (!entrants) args.forbid(["json"], "with the menu, only with --players");
    const dialogue = new Dialogue(call, await openList(call, path));
    const session = entrants
      ? playAt(
        (await matches()).newTable(dialogue.list, settings, entrants, call.seed),
        dialogue,
        settings,
      )
      : new Menu(dialogue, settings).run();
    for await (const result of session) {
      if (dialogue.transcriptOpening !== undefined) break;
      yield result;
    }
    if (dialogue.transcriptOpening !== undefined) yield* replayInput(dialogue);
  },
});

async function* playAt(table: Table, dialogue: Dialogue, settings: MatchSettings): Results {
  const { move, state, asksToAllow } = settings;
  const match = new (await matches()).Match(table, dialogue, move);
  if (move === undefined) return yield* match.play(asksToAllow);
  if (state === undefined) return yield* match.judge();
  const results = await Array.fromAsync(match.judge());
  const text = await (await states()).packState({ ...table, game: table.game.store() });
  const objects = results.flatMap(({ json }) => [...json?.() ?? []] as object[]);
  yield {
    text: () => [...results.flatMap(({ text }) => [...text!()]), `State: ${text}`],
    json: () => objects.with(-1, { ...objects.at(-1), state: text }),
  };
}

/** A state names its theme, so that a bot need keep nothing else. */
async function* carryOn(
  call: Call<MatchFlag | ListFlag>,
  path: string | undefined,
  settings: MatchSettings,
): Results {
  const { args } = call;
  const state = await (await states()).unpackState(settings.state!);
  const { themeOf } = await import("../../../link/stored.ts");
  const list = await openList(call, path, path === undefined ? themeOf(state.game) : undefined);
  const seated = args.has("names") || args.has("players") ? entrantsOf(call, settings) : undefined;
  const table = (await matches()).storedTable(list, settings, seated, state);
  yield* playAt(table, new Dialogue(call, list), settings);
}

/** The input is a transcript, in which the list stands in for any file that it does not define. */
async function* replayInput({ call, list, transcriptOpening }: Dialogue): Results {
  const bytes = concatBytes([toBytes(`${transcriptOpening}\n`), await call.host.input.readAll()]);
  const { replayAll } = await import("../replay.ts");
  yield* replayAll(call, [{ name: "stdin", bytes }], { fallback: list.parsed?.source });
}
