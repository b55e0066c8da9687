import assert from "node:assert/strict";
import { allCommands } from "../../../lib/cli/catalogue.ts";
import { cli, findProgram, finish, skipsWithout, spawn, testInFolder } from "../../support.ts";

/** For each shell, a program that prints what it offers at the end of a line. */
const DRIVERS = {
  bash: (line) =>
    `source ./script; COMP_WORDS=(${line}${line.endsWith(" ") ? "''" : ""})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _wordlink; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: (line) => `source ./script; complete -C '${line}'`,
  // It completes only at a terminal, so it is given one.
  zsh: (line) =>
    `zmodload zsh/zpty; zpty z zsh -f -i
    zpty -w z 'PS1=; LISTMAX=999; stty cols 200 rows 200; autoload compinit; compinit -u -D; source ./script; echo REA""DY'
    zpty -r z out '*READY*'; zpty -n -w z '${line}'$'\\t\\C-aecho FIN""ISHED \\n'; zpty -r z out '*FINISHED*\n*'; print -r -- $out`,
};

for (const [shell, driver] of Object.entries(DRIVERS)) {
  if (skipsWithout(findProgram(shell), shell)) continue;
  testInFolder(`${shell} completes commands, flags and values`, async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/script`, (await cli(["completions", shell])).stdout);
    Deno.writeTextFileSync(`${cwd}/animals.txt`, "");
    async function offered(line) {
      const env = { HOME: cwd, XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd, TERM: "xterm" };
      const { stdout, stderr } = await finish(spawn(shell, ["-c", driver(line)], { cwd, env }));
      assert.equal(stderr, "");
      return stdout;
    }
    assert.match(await offered("wordlink cross"), /crossword/);
    assert.match(await offered("wordlink board --rev"), /--review/);
    assert.match(await offered("wordlink board --sort v"), /value/);
    assert.match(await offered("wordlink play --theme dino"), /dinosaurs/);
    assert.match(await offered("wordlink crossword --format i"), /ipuz/);
    assert.doesNotMatch(await offered("wordlink summary --rev"), /--review/);
    // Bash leaves files to its own completion, which runs only at a terminal.
    if (shell !== "bash") assert.match(await offered("wordlink search --dict ani"), /animals\.txt/);
  });
}

Deno.test("every flag of every command is in each script", async () => {
  for (const shell of Object.keys(DRIVERS)) {
    const { stdout } = await cli(["completions", shell]);
    for (const { command } of await allCommands()) {
      for (const flag of Object.keys(command.flags)) {
        assert.match(stdout, new RegExp(`(--|-l )${flag}\\b`));
      }
    }
  }
  assert.match((await cli(["completions", "tcsh"])).stderr, /Name one shell: bash, zsh, fish/);
});
