// These two imports make Deno and npm install the fonts.
import "@expo-google-fonts/atkinson-hyperlegible-next/package.json" with { type: "json" };
import "dejavu-fonts-ttf/package.json" with { type: "json" };
import type { Font } from "fontkit";
import { memoize } from "../../../base/caching.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { choiceOf, mention, worded } from "../../../base/wording.ts";
import { quote } from "../../../text/display.ts";
import { lazyPattern } from "../../../text/letters.ts";
import { checkedFont, firstFont, UsersFont } from "./font_file.ts";

/** The name of a font file that a PDF may need. */
export type FontName = `${"Atkinson" | "DejaVuSans"}${"" | "-Bold"}.ttf`;

/** Where each font is among the npm packages, for a build that copies them to a site. */
export const FONT_FILES: Readonly<Record<FontName, string>> = {
  "Atkinson.ttf":
    "@expo-google-fonts/atkinson-hyperlegible-next/400Regular/AtkinsonHyperlegibleNext_400Regular.ttf",
  "Atkinson-Bold.ttf":
    "@expo-google-fonts/atkinson-hyperlegible-next/700Bold/AtkinsonHyperlegibleNext_700Bold.ttf",
  "DejaVuSans.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "DejaVuSans-Bold.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
};

/** Where a PDF's fonts come from. */
export interface FontOptions {
  /** A TrueType or OpenType font or collection, of up to 64 MiB. What it lacks is set in DejaVu Sans. */
  font?: Uint8Array;
  /**
   * Gives one of `FONT_FILES`, as a browser must. Each is asked for at most once a call, and DejaVu
   * Sans only if a letter needs it. Default: they are read from the installed packages.
   */
  loadFont?: (name: FontName) => Promise<Uint8Array | ArrayBuffer>;
}

export type ReadFont = (name: FontName) => Uint8Array;

const ATKINSON: FontName[] = ["Atkinson.ttf", "Atkinson-Bold.ttf"];
const DEJA_VU: FontName[] = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];

/** Atkinson Hyperlegible has a few Greek letters as symbols, which would not match the rest. */
const suitsAtkinson = lazyPattern("^[\\p{Script=Latin}\\p{Script=Common}\\p{Script=Inherited}]+$");
const invisible = lazyPattern("\\p{Default_Ignorable_Code_Point}", "gu");

/** A text without joiners, direction marks and the like, for which a font needs no glyph. */
export const withoutInvisible = (text: string): string => text.replace(invisible(), "");

function has(font: Font, letter: string): boolean {
  return [...withoutInvisible(letter)].every((part) =>
    font.hasGlyphForCodePoint(part.codePointAt(0)!)
  );
}

type Runtime = {
  process?: { getBuiltinModule?(id: string): { readFileSync(url: URL): Uint8Array } };
};

function readInstalled(name: FontName): Uint8Array {
  // An import of `node:fs` would stop this module from loading in a browser.
  const files = (globalThis as Runtime).process?.getBuiltinModule?.("fs");
  if (files) return files.readFileSync(new URL(import.meta.resolve(FONT_FILES[name])));
  const said = worded`A browser has no fonts for a PDF. Hand them in with ${mention("loadFont")}.`;
  throw refusal("bad-option", said, "loadFont");
}

export type WithFonts = <T>(work: (read: ReadFont) => T | Promise<T>) => Promise<T>;

/** Layout cannot wait for a download, so work that lacks a font is stopped, and done again with it. */
export function fontSupply({ font, loadFont }: FontOptions): WithFonts {
  if (!loadFont) return async (work) => await work(readInstalled);
  const loaded = new Map<FontName, Uint8Array>();
  const wanted = font ? [] : [...ATKINSON];
  const load = async (name: FontName): Promise<void> => {
    try {
      loaded.set(name, new Uint8Array(await loadFont(name)));
      checkedFont(loaded.get(name)!);
    } catch (cause) {
      const details = { code: "file", option: "loadFont", cause } as const;
      throw new WordlinkError(`The font ${name} could not be loaded.`, details);
    }
  };
  const read: ReadFont = (name) => {
    if (loaded.has(name)) return loaded.get(name)!;
    wanted.push(name);
    throw new Error(`${name} is not loaded yet.`);
  };
  return async (work) => {
    while (true) {
      await Promise.all([...new Set(wanted.splice(0))].map(load));
      try {
        return await work(read);
      } catch (error) {
        if (wanted.length === 0) throw error;
      }
    }
  };
}

/** A document's fonts: Atkinson Hyperlegible Next or the user's own, with DejaVu Sans behind it. */
export class Fonts {
  readonly #own?: UsersFont;
  readonly #ownLetters = new Set<string>();
  readonly #named: (name: FontName) => Font;

  constructor(own: Uint8Array | undefined, read: ReadFont) {
    this.#named = memoize((name: FontName): Font => firstFont(read(name)));
    this.#own = own ? new UsersFont(own) : undefined;
  }

  /** Shapes some text in a font. If it is the user's, a failure is a refusal. */
  shaping<T>(font: Font, text: string, work: () => T): T {
    return font === this.#own?.font ? this.#own.use(text.length, work) : work();
  }

  /** As `shaping`, for writing out the glyphs of every letter so far. */
  embedding(work: () => void): void {
    if (this.#own) this.#own.use(this.#ownLetters.size, work);
    else work();
  }

  /** The font for a letter. `text` is where it stands, for the refusal. */
  fontFor(letter: string, isBold: boolean, text: string): Font {
    const own = this.#own;
    if (own?.use(1, () => has(own.font, letter))) {
      this.#ownLetters.add(letter);
      return own.font;
    }
    const usual = !own && suitsAtkinson().test(letter) && this.#named(ATKINSON[Number(isBold)]);
    if (usual && has(usual, letter)) return usual;
    // DejaVu's bold lacks some letters that its regular has.
    for (const name of [DEJA_VU[Number(isBold)], DEJA_VU[0]]) {
      const font = this.#named(name);
      if (has(font, letter)) return font;
    }
    const code = letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    const where = text === letter ? "" : `, in ${quote(text)}`;
    const said = `No font here has ${quote(letter)} (U+${code})${where}.`;
    throw refusal(
      "missing-letter",
      worded`${said} Name one that has it with ${choiceOf("font")}.`,
      "font",
    );
  }
}
