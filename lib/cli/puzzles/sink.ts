import { sameBytes, toBytes } from "../../base/bytes.ts";
import { once } from "../../base/caching.ts";
import type { MadePuzzle } from "../../puzzle/make/puzzles.ts";
import { counted } from "../../text/display.ts";
import type { Call } from "../call.ts";
import type { Result } from "../result.ts";
import type { Companion, Renderer } from "./formats.ts";

/** It is slow to load, and only a folder needs it. */
const paths = once(() => import("node:path"));

/** Where finished puzzles go. With --json, a script also learns what went into any files. */
export interface Sink {
  add(made: MadePuzzle): Promise<Result>;
  finish(): Promise<Result>;
  /** Leaves no half-written file. Does nothing after `finish`. */
  discard(): void;
}

/** One file, or stdout. Text and JSON stream; a document is written once it is whole. */
export function fileSink(
  call: Call<never>,
  path: string | undefined,
  { format, render, renderOne }: Renderer,
): Sink {
  const draft = path === undefined ? undefined : call.host.files.create(path);
  draft?.check();
  const held: MadePuzzle[] = [];
  let count = 0;

  function put(content: () => string | Uint8Array): Result {
    if (!draft) return { text: () => [toBytes(content())] };
    draft.write(content());
    return {};
  }

  return {
    add(made): Promise<Result> {
      const gap = count++ > 0 && format === "text" ? "\n" : "";
      if (!renderOne) held.push(made);
      const written = renderOne && put(() => gap + renderOne(made));
      return Promise.resolve({ ...written, json: () => [made.puzzle] });
    },
    async finish(): Promise<Result> {
      const document = held.length > 0 ? await render(held) : undefined;
      const written = document ? put(() => document) : {};
      if (draft && count > 0) {
        await draft.seal();
        draft.commit();
        call.notice(`Wrote ${counted(count, "puzzle")} to ${path}.`);
      }
      return written;
    },
    discard: () => draft?.discard(),
  };
}

/** A file name that cannot leave its folder, whatever the title. */
function slugOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  const slug = [...words.join("-")].slice(0, 50).join("");
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-puzzle` : slug;
}

/** How the files in a folder are told apart. */
export interface Naming {
  /** Whether each worksheet has a version number. */
  isNumbered: boolean;
  /** Whether there are several kinds or levels, each of which is named and numbered by itself. */
  isMixed?: boolean;
  /** A name that is not to be taken. */
  reserved?: string;
}

/** A file for each puzzle. It never replaces one that has other content. */
export function folderSink(
  call: Call<never>,
  folder: string,
  { format, render }: Renderer,
  { isNumbered, isMixed, reserved }: Naming,
): Sink {
  const { files } = call.host;
  const ending = format === "text" ? "txt" : format;
  const lastNumber = new Map<string, number>();
  const lastVersion = new Map<string, number>();
  let count = 0;
  let path = "";

  async function write(slug: string, bytes: Uint8Array): Promise<void> {
    const { join } = await paths();
    for (let number = (lastNumber.get(slug) ?? 0) + 1;; number++) {
      lastNumber.set(slug, number);
      path = join(folder, `${slug}${number > 1 ? `-${number}` : ""}.${ending}`);
      if (reserved !== undefined && files.isSame(path, reserved)) continue;
      const kind = files.kind(path);
      // Another run may take the name between the look and the write.
      if (!kind && files.createNew(path, bytes)) return;
      if (kind === "file" && sameBytes(files.read(path), bytes)) return;
    }
  }

  return {
    async add(made): Promise<Result> {
      const { puzzle } = made;
      const sort = isMixed ? [puzzle.kind, puzzle.level ?? []].flat() : [];
      const slug = [slugOf(puzzle.title), ...sort].join("-");
      const version = (isMixed ? lastVersion.get(slug) ?? 0 : count) + 1;
      lastVersion.set(slug, version);
      const bytes = toBytes(await render([made], isNumbered ? version : undefined));
      if (count++ === 0) files.makeFolder(folder);
      await write(slug, bytes);
      return { json: () => [puzzle] };
    },
    finish(): Promise<Result> {
      if (count > 0) {
        call.notice(`Wrote ${counted(count, "puzzle")} to ${count > 1 ? folder : path}.`);
      }
      return Promise.resolve({});
    },
    discard: () => {},
  };
}

/** A PDF to write beside the puzzles. `name` is what a notice calls it. */
export interface CompanionFile {
  path: string;
  name: string;
  render: Companion;
}

/** A sink that also writes such a file. Neither is kept unless both can be made. */
export function withCompanion(
  call: Call<never>,
  { path, name, render }: CompanionFile,
  open: () => Sink,
): Sink {
  const draft = call.host.files.create(path);
  const held: MadePuzzle[] = [];
  let sink: Sink;
  try {
    draft.check();
    sink = open();
  } catch (error) {
    draft.discard();
    throw error;
  }
  return {
    add(made): Promise<Result> {
      held.push(made);
      return sink.add(made);
    },
    async finish(): Promise<Result> {
      if (held.length === 0) return sink.finish();
      draft.write(await render(held.map(({ printed }) => printed)));
      const result = await sink.finish();
      draft.commit();
      call.notice(`Wrote ${name} to ${path}.`);
      return result;
    },
    discard(): void {
      sink.discard();
      draft.discard();
    },
  };
}
