// A program on the public entry points alone. browser_test.ts runs it in Deno, and as a worker.
import { makeCrossword, makeWordSearch, readWordList, WordlinkError } from "wordlink";
import { renderKey, renderPdf } from "wordlink/pdf";
import { themeText } from "wordlink/themes";

export async function makeBook({ title, seed }, loadFont = undefined) {
  const puzzles = [];
  for (const theme of ["farm", "space", "weather"]) {
    const list = await readWordList(await themeText(theme));
    const words = [...list.entries].slice(0, 12)
      .map(({ word }) => ({ word, clue: `It starts with ${word[0]}` }));
    puzzles.push(makeWordSearch(words, { title: list.title, seed }));
    puzzles.push(makeCrossword(words, { title: list.title, seed }));
  }
  const options = { title, author: "Example Press", page: "6x9", loadFont };
  return { book: await renderPdf(puzzles, options), key: await renderKey(puzzles, options) };
}

const fetchFont = async (name) => (await fetch(`fonts/${name}`)).arrayBuffer();

if ("WorkerGlobalScope" in globalThis) {
  globalThis.onmessage = ({ data }) =>
    makeBook(data, data.hasFonts ? fetchFont : undefined).then(
      ({ book, key }) => postMessage({ book: [...book], key: [...key] }),
      (error) => postMessage({ error: error.message, isOurs: error instanceof WordlinkError }),
    );
}
