import { THEME_NAMES } from "../../../dictionary/themes.ts";
import { COMMON_FLAGS, type Flag, type NamedCommand } from "../../flags.ts";

/** Text that bash, zsh and fish all take as it is. Help has no backslash, on which they would differ. */
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const spellings = (
  { name, short }: FlagOutline,
): string[] => [`--${name}`, ...short ? [`-${short}`] : []];

function bash(commands: CommandOutline[]): string {
  const offer = ({ words, path }: Values): string =>
    `words=${quoted(words.join(" "))} path=${path ?? ""}`;
  const arms = commands.map(({ name, flags, values }) =>
    `    ${name})
      case $previous in
${
      flags.filter(({ values }) => values)
        .map((flag) => `        ${spellings(flag).join("|")}) ${offer(flag.values!)} ;;\n`).join("")
    }        *) if [[ $word == -* ]]; then
             words=${quoted(flags.map(({ name }) => `--${name}`).join(" "))}
           else ${offer(values)}; fi ;;
      esac ;;`
  );
  return `_wordlink() {
  local word=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} words= path=
  # Bash splits --flag=value into three words.
  if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
    words=${quoted(`${commands.map(({ name }) => name).join(" ")} --help --version`)}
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

function zsh(commands: CommandOutline[]): string {
  const action = ({ words, path }: Values): string => {
    const listed = words.length > 0 ? `(${words.join(" ")})` : " ";
    if (!path) return listed;
    const files = path === "file" ? "_files" : "_files -/";
    return words.length > 0 ? `{compadd ${words.join(" ")}; ${files}}` : files;
  };
  const specs = (flag: FlagOutline): string[] =>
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
        `\\\n      ${quoted(spec)}`
      ).join(" ")
    } ;;`
  );
  return `#compdef wordlink
_wordlink() {
  local -a names=(${commands.map(({ name, job }) => `\n    ${quoted(`${name}:${job}`)}`).join("")}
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

function fish(commands: CommandOutline[]): string {
  const offer = ({ words, path }: Values): string =>
    (path ? " -F" : "") + (words.length > 0 ? ` -a ${quoted(words.join(" "))}` : "");
  const lines = commands.flatMap(({ name, job, flags, values }) => {
    const within = `-n '__fish_seen_subcommand_from ${name}'`;
    return [
      `-n __fish_use_subcommand -a ${name} -d ${quoted(job)}`,
      within + offer(values),
      ...flags.map(({ name, short, help, values }) =>
        `${within} -l ${name}${short ? ` -s ${short}` : ""}` +
        `${values ? (values.path ? " -r" : " -x") + offer(values) : ""} -d ${quoted(help)}`
      ),
    ];
  });
  return ["-f", ...lines].map((line) => `complete -c wordlink ${line}`).join("\n");
}

export const SHELLS: Record<string, (commands: CommandOutline[]) => string> = { bash, zsh, fish };

/** What may follow a flag or a command: some words, a path, or else something that cannot be guessed. */
export interface Values {
  words: string[];
  path?: "file" | "folder";
}

export interface FlagOutline {
  name: string;
  short?: string;
  help: string;
  /** Absent for a switch. */
  values?: Values;
}

export interface CommandOutline {
  name: string;
  job: string;
  flags: FlagOutline[];
  /** Its arguments. */
  values: Values;
}

/** In the help, a capital stands for what the user chooses, and anything else is a value as it is. */
function valuesIn(shown: string): Values {
  const path = /\bDIR\b/.test(shown)
    ? "folder"
    : /\b(FILE|DICT|LIST|PATH|PUZZLE)\b/.test(shown)
    ? "file"
    : undefined;
  return { words: shown.split("|").filter((part) => /^[a-z]+$|^\d$/.test(part)), path };
}

function flagOutline(name: string, { short, help, value, choices = [] }: Flag): FlagOutline {
  if (value === undefined) return { name, short, help };
  const { words, path } = valuesIn(value);
  return {
    name,
    short,
    help,
    values: { words: [...name === "theme" ? THEME_NAMES : choices, ...words], path },
  };
}

export function outlineOf({ name, job, command }: NamedCommand): CommandOutline {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS });
  return {
    name,
    job,
    values: valuesIn(command.usage),
    flags: flags.map(([name, flag]) => flagOutline(name, flag)),
  };
}
