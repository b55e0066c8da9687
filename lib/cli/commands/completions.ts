import { THEME_NAMES } from "../../dictionary/themes.ts";
import { badCall, withCommonFlags } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { shellQuoted } from "../flag_wording.ts";
import type { Flag, NamedCommand } from "../flags.ts";
import { answer, type Results } from "../result.ts";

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
    const script = SHELLS[shell]((await frame.commands()).map(forShell));
    yield answer(script, { shell, script });
  },
});

/** Quotes text for bash, zsh and fish alike. They differ on a backslash, but no help has one. */
const spellings = (
  { name, short }: ShellFlag,
): string[] => [`--${name}`, ...short ? [`-${short}`] : []];

function bash(commands: ShellCommand[]): string {
  const offer = ({ words, path }: Values): string =>
    `words=${shellQuoted(words.join(" "))} path=${path ?? ""}`;
  const arms = commands.map(({ name, flags, values }) =>
    `    ${name})
      case $previous in
${
      flags.filter(({ values }) => values)
        .map((flag) => `        ${spellings(flag).join("|")}) ${offer(flag.values!)} ;;\n`).join("")
    }        *) if [[ $word == -* ]]; then
             words=${shellQuoted(flags.map(({ name }) => `--${name}`).join(" "))}
           else ${offer(values)}; fi ;;
      esac ;;`
  );
  return `_wordlink() {
  local word=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} words= path=
  # Bash splits --flag=value into three words.
  if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
    words=${shellQuoted(`${commands.map(({ name }) => name).join(" ")} --help --version`)}
  else case \${COMP_WORDS[1]} in
${arms.join("\n")}
  esac; fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  case $path in
    file) compopt -o default 2>/dev/null ;;
    folder) compopt -o dirnames 2>/dev/null ;;
  esac
  return 0
}
complete -F _wordlink wordlink`;
}

function zsh(commands: ShellCommand[]): string {
  const action = ({ words, path }: Values): string => {
    const listed = words.length > 0 ? `(${words.join(" ")})` : " ";
    if (!path) return listed;
    const files = path === "file" ? "_files" : "_files -/";
    return words.length > 0 ? `{compadd ${words.join(" ")}; ${files}}` : files;
  };
  const specs = (flag: ShellFlag): string[] =>
    spellings(flag).map((spelling) => {
      const help = `[${flag.help.replace(/[[\]:]/g, "\\$&")}]`;
      if (!flag.values) return spelling + help;
      return `*${spelling}${spelling.startsWith("--") ? "=" : ""}${help}:value:${
        action(flag.values)
      }`;
    });
  const arms = commands.map(({ name, flags, values }) =>
    `    ${name}) _arguments ${
      [...flags.flatMap(specs), `*:argument:${action(values)}`].map((spec) =>
        `\\\n      ${shellQuoted(spec)}`
      ).join(" ")
    } ;;`
  );
  return `#compdef wordlink
_wordlink() {
  local -a names=(${
    commands.map(({ name, job }) => `\n    ${shellQuoted(`${name}:${job}`)}`).join("")
  }
  )
  if ((CURRENT == 2)); then _describe command names; return; fi
  shift words; ((CURRENT--))
  case $words[1] in
${arms.join("\n")}
  esac
}
# It works both from a folder of the fpath and when it is sourced.
if [[ $funcstack[1] == _wordlink ]]; then _wordlink "$@"; else compdef _wordlink wordlink; fi`;
}

function fish(commands: ShellCommand[]): string {
  const offer = ({ words, path }: Values): string =>
    (path ? " -F" : "") + (words.length > 0 ? ` -a ${shellQuoted(words.join(" "))}` : "");
  const lines = commands.flatMap(({ name, job, flags, values }) => {
    const within = `-n '__fish_seen_subcommand_from ${name}'`;
    return [
      `-n __fish_use_subcommand -a ${name} -d ${shellQuoted(job)}`,
      within + offer(values),
      ...flags.map(({ name, short, help, values }) =>
        `${within} -l ${name}${short ? ` -s ${short}` : ""}` +
        `${values ? (values.path ? " -r" : " -x") + offer(values) : ""} -d ${shellQuoted(help)}`
      ),
    ];
  });
  return ["-f", ...lines].map((line) => `complete -c wordlink ${line}`).join("\n");
}

const SHELLS: Record<string, (commands: ShellCommand[]) => string> = { bash, zsh, fish };

/** What a shell can offer after a flag or a command: some words, and perhaps a path. */
interface Values {
  words: string[];
  path?: "file" | "folder";
}

interface ShellFlag extends Flag {
  name: string;
  /** Absent for a switch. */
  values?: Values;
}

interface ShellCommand {
  name: string;
  job: string;
  flags: ShellFlag[];
  /** Its arguments. */
  values: Values;
}

/** The values in a help text such as `NAME|N|line|all`, where capitals are only placeholders. */
function valuesIn(shown: string, choices: readonly string[] = []): Values {
  const path = /\bDIR\b/.test(shown)
    ? "folder"
    : /\b(FILE|DICT|LIST|PATH|PUZZLE)\b/.test(shown)
    ? "file"
    : undefined;
  const listed = shown.split("|").filter((part) => /^[a-z]+$|^\d$/.test(part));
  return { words: [...choices, ...listed], path };
}

function forShell({ name, job, command }: NamedCommand): ShellCommand {
  const flags = Object.entries(withCommonFlags(command.flags)).map(([name, flag]) => {
    const choices = name === "theme" ? THEME_NAMES : flag.choices;
    return { ...flag, name, values: flag.value ? valuesIn(flag.value, choices) : undefined };
  });
  return { name, job, flags, values: valuesIn(command.usage) };
}
