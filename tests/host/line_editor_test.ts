import assert from "node:assert/strict";
import { toBytes, toText } from "../../lib/base/bytes.ts";
import { findProgram, MAIN, skipsWithout, spawn, testInFolder } from "../support.ts";

const script = Deno.build.os === "linux" ? findProgram("script") : undefined;

/** Runs a shell command on a pseudo-terminal. */
function atTerminal(command, cwd) {
  const args = ["-qec", command, "/dev/null"];
  const child = spawn(script, args, { cwd, env: { SHELL: "sh" } });
  const keys = child.stdin.getWriter();
  const screen = child.stdout.getReader();
  let unseen = "";
  return {
    type: (text) => keys.write(toBytes(text)),
    /** What is shown up to the end of the pattern. */
    async until(pattern) {
      while (!pattern.test(unseen)) {
        const { done, value } = await screen.read();
        assert.ok(!done, `${pattern} is not in ${JSON.stringify(unseen)}`);
        unseen += toText(value);
      }
      const match = pattern.exec(unseen);
      const shown = unseen.slice(0, match.index + match[0].length);
      unseen = unseen.slice(shown.length);
      return shown;
    },
    async end() {
      await keys.close();
      await screen.cancel();
      await child.stderr.cancel();
      await child.status;
    },
  };
}

if (!skipsWithout(script, "util-linux's script (a pseudo-terminal)")) {
  testInFolder(
    "at a terminal a word is edited and recalled, and Ctrl-C restores it",
    async (cwd) => {
      const [LEFT, UP, BACKSPACE] = ["\x1b[D", "\x1b[A", "\x7f"];
      Deno.writeTextFileSync(`${cwd}/l.txt`, "apple\nelephant\ntiger\n");
      const play =
        `"${Deno.execPath()}" run -qRW "${MAIN}" play l.txt --family --record t.transcript`;
      const terminal = atTerminal(`stty cols 90; stty -g; ${play}; echo "exit $?"; stty -g`, cwd);
      const MODES = /[\da-f]+(:[\da-f]+){8,}\r/;
      const before = MODES.exec(await terminal.until(MODES))[0];

      await terminal.until(/Any word · 3 lives[^]*quit\): /);
      await terminal.type(`apxle${LEFT}${LEFT}${BACKSPACE}p\r`);
      await terminal.until(
        /selects word "elephant"[^]*Start with T · 3 lives · 5 of 100[^]*quit\): /,
      );
      await terminal.type(`${UP}\r`);
      await terminal.until(/"apple" has already been used[^]*2 lives ·[^]*quit\): /);
      await terminal.type("tig\x03");
      await terminal.until(/exit 130/);
      assert.equal(MODES.exec(await terminal.until(MODES))[0], before);
      await terminal.end();

      const recorded = Deno.readTextFileSync(`${cwd}/t.transcript`);
      assert.deepEqual(recorded.match(/^>.*/gm), ["> apple", "> apple"]);
      assert.doesNotMatch(recorded, /·|\\u001b/);
    },
  );

  testInFolder(
    "at a terminal Ctrl-D gives up, leaves the menu, and deletes within a word",
    async (cwd) => {
      const [LEFT, CTRL_D] = ["\x1b[D", "\x04"];
      Deno.writeTextFileSync(`${cwd}/l.txt`, "apple\nelephant\ntiger\n");
      const terminal = atTerminal(
        `"${Deno.execPath()}" run -qRW "${MAIN}" play l.txt; echo "exit $?"`,
        cwd,
      );
      const steps = [
        [/option \(1-7\): /, "1\r"],
        [/quit\): /, `applex${LEFT}${CTRL_D}\r`],
        [/"elephant"[^]*quit\): /, CTRL_D],
        [/give up[^]*option \(1-7\): /, CTRL_D],
      ];
      for (const [shown, keys] of steps) {
        await terminal.until(shown);
        await terminal.type(keys);
      }
      assert.match(await terminal.until(/exit \d+\r/), /exit 0/);
      await terminal.end();
    },
  );
}
