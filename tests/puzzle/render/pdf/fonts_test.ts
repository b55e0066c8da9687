import assert from "node:assert/strict";
import { makeWordSearch } from "wordlink";
import { FONT_FILES, renderPdf } from "wordlink/pdf";

const read = (name) => Deno.readFile(new URL(import.meta.resolve(FONT_FILES[name])));
const puzzleOf = (words, title = "Zoo") => makeWordSearch(words, { title, seed: "1" });

/** The fonts that a PDF asks for. It must have the bytes and notices of one from installed fonts. */
async function fontsAskedFor(puzzle, options = {}) {
  const asked = [];
  const loadFont = (name) => (asked.push(name), read(name));
  const print = async (more) => {
    const notices = [];
    const onNotice = (message) => notices.push(message);
    return { pdf: await renderPdf(puzzle, { ...options, ...more, onNotice }), notices };
  };
  assert.deepEqual(await print({ loadFont }), await print({}));
  return asked;
}

Deno.test("a font is loaded once, and DejaVu Sans only for a letter that needs it", async () => {
  const atkinson = ["Atkinson.ttf", "Atkinson-Bold.ttf"];
  assert.deepEqual(await fontsAskedFor(puzzleOf(["café"])), atkinson);
  assert.deepEqual(
    await fontsAskedFor(puzzleOf(["cat"], "Кот")).then((names) => names.slice(0, 3)),
    [
      ...atkinson,
      "DejaVuSans-Bold.ttf",
    ],
  );
  assert.deepEqual(await fontsAskedFor(puzzleOf(["волк"]), { worksheet: true }), [
    ...atkinson,
    "DejaVuSans.ttf",
  ]);
  const font = await read("DejaVuSans.ttf");
  assert.deepEqual(await fontsAskedFor(puzzleOf(["волк"]), { font }), []);
});

Deno.test("a notice is told once, though a font is first needed while drawing", async () => {
  const clue = "a long clue that goes on and on ".repeat(6);
  const words = [..."bcdfghjklmnp"].map((letter) => ({ word: `${letter}ow`, clue }));
  // The seed is printed at the foot, where the layout does not measure it.
  const puzzle = makeWordSearch(words, { seed: "я" });
  const events = [];
  await renderPdf(puzzle, {
    clues: true,
    page: "a5",
    onNotice: () => events.push("notice"),
    loadFont: (name) => (events.push(name), read(name)),
  });
  assert.deepEqual(events.slice(2), ["notice", "DejaVuSans.ttf"]);
});

Deno.test("a font that fails to load, or is no font, is named", async () => {
  const cause = new TypeError("offline");
  const expected = { name: "WordlinkError", code: "file", message: /DejaVuSans\.ttf could not be/ };
  const print = (dejaVu) =>
    renderPdf(puzzleOf(["волк"]), {
      loadFont: (name) => name === "DejaVuSans.ttf" ? dejaVu() : read(name),
    });
  await assert.rejects(print(() => Promise.reject(cause)), { ...expected, cause });
  await assert.rejects(print(() => new Response("<h1>Not found</h1>").arrayBuffer()), expected);
});

Deno.test("a letter that no font has is refused, with fonts handed in too", async () => {
  await assert.rejects(renderPdf(puzzleOf(["cat"], "猫"), { loadFont: read }), {
    code: "missing-letter",
  });
});
