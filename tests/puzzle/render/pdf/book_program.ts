// A program on the public entry points alone. browser_test.ts runs it in Deno, and as a worker.
import { makePuzzles, readWordList, WordlinkError } from "wordlink";
import { pdfPages, renderCover, renderKey, renderPdf } from "wordlink/pdf";
import { themeText } from "wordlink/themes";

export async function makeBook({ title, seed, picture }, loadFont = undefined) {
  const lists = [];
  for (const theme of ["farm", "space", "weather"]) {
    const list = await readWordList(await themeText(theme));
    const entries = [...list.entries].slice(0, 12)
      .map(({ word }) => ({ word, definition: `It starts with ${word[0]}` }));
    lists.push({ groups: [{ title: list.title, entries }] });
  }
  const options = { title, author: "Example Press", page: "6x9", loadFont };
  const kinds = ["wordsearch", "crossword"];
  const outcomes = await makePuzzles(lists, { kinds, seed, pages: pdfPages(options) });
  const puzzles = await Array.fromAsync(outcomes, ({ printed }) => printed);
  return {
    book: await renderPdf(puzzles, options),
    key: await renderKey(puzzles, options),
    cover: await renderCover(puzzles, { ...options, coverImage: Uint8Array.from(picture) }),
  };
}

const fetchFont = async (name) => (await fetch(`fonts/${name}`)).arrayBuffer();

if ("WorkerGlobalScope" in globalThis) {
  globalThis.onmessage = ({ data }) =>
    makeBook(data, data.hasFonts ? fetchFont : undefined).then(
      ({ book, key, cover }) => postMessage({ book: [...book], key: [...key], cover: [...cover] }),
      (error) => postMessage({ error: error.message, isOurs: error instanceof WordlinkError }),
    );
}
