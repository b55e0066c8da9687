import { badCall } from "../../arguments.ts";
import { defineCommand } from "../../command.ts";
import { answer, type Results } from "../../result.ts";
import { outlineOf, SHELLS } from "./shells.ts";

export const command = defineCommand({
  usage: "bash|zsh|fish",
  about: `Prints a script with which a shell completes commands, flags and their values. For bash or
zsh, source the file from ~/.bashrc, or from ~/.zshrc after compinit.`,
  flags: {},
  examples: [
    "bash > ~/.wordlink.bash",
    "zsh > ~/.wordlink.zsh",
    "fish > ~/.config/fish/completions/wordlink.fish",
  ],
  async *run({ args, frame }): Results {
    const [shell, surplus] = args.positionals;
    if (!Object.hasOwn(SHELLS, shell) || surplus !== undefined) {
      throw badCall(`Name one shell: ${Object.keys(SHELLS).join(", ")}.`);
    }
    const script = SHELLS[shell]((await frame.commands()).map(outlineOf));
    yield answer(script, { shell, script });
  },
});
