// A saved game names its list: by the path that was given, or as `theme:NAME`.

import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { shellPath, shellWord } from "../../flag_wording.ts";
import type { ListFlag } from "../../flags.ts";
import { openList } from "../../lists/loading.ts";
import type { OpenList } from "../../lists/open_list.ts";

const THEME = "theme:";

const themeIn = (name: string): string | undefined =>
  name.startsWith(THEME) ? name.slice(THEME.length) : undefined;

/** The name of the list, unless it is the built-in one. A game keeps its own until it is given one. */
export function listFor({ args }: Call<ListFlag>, saved?: string): string | undefined {
  const dict = args.path("dict");
  if (dict === "-") throw badCall("The moves and the list cannot both come from stdin.");
  if (!args.has("theme")) return dict?.startsWith(THEME) ? `./${dict}` : dict ?? saved;
  args.forbid(["dict"], "with --theme");
  return THEME + args.text("theme");
}

export function openGameList(call: Call<ListFlag>, name?: string): Promise<OpenList> {
  if (name === undefined) return openList(call);
  if (themeIn(name) !== undefined) return openList(call, undefined, themeIn(name));
  const isHere = name !== "-" && call.host.files.kind(name) === "file";
  if (isHere || call.args.has("dict")) return openList(call, name);
  const said = `The game was played with ${name}, which is not here.`;
  call.notice(`${said} The built-in list is used, unless you add --dict FILE.`);
  return openList(call);
}

/** The flag that gives another command the same list. */
export function listFlag(name: string): string {
  const theme = themeIn(name);
  return theme === undefined ? `--dict ${shellPath(name)}` : `--theme ${shellWord(theme)}`;
}
