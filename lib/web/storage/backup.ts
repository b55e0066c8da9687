/** Everything that is kept, as one file of JSON. A file's bytes are `{ "base64": … }` in it. */
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { MAX_LIST_BYTES, WordlinkError } from "wordlink";
import { mergeLines } from "../study/cards.ts";
import { FILE_KINDS, isSound, kindOf, RECORD_VERSION, type RecordKind, Saved } from "./records.ts";
import { store } from "./store.ts";

const Backup = v.object({
  format: v.literal("wordlink-app"),
  version: v.number(),
  records: v.array(v.unknown()),
});

async function lineOf(record: Saved): Promise<string> {
  const bytes = new Map<Blob, string>();
  for (const field of Object.values(Object(record.value))) {
    if (field instanceof Blob) {
      bytes.set(field, toBase64(new Uint8Array(await field.arrayBuffer())));
    }
  }
  return JSON.stringify(
    record,
    (_, value) => bytes.has(value) ? { base64: bytes.get(value) } : value,
  );
}

export async function makeBackup(): Promise<Blob> {
  const lines = await Promise.all((await store.records()).map(lineOf));
  return new Blob([
    `{"format":"wordlink-app","version":${RECORD_VERSION},"records":[\n`,
    ...lines.map((line, i) => i > 0 ? `,\n${line}` : line),
    "\n]}\n",
  ], { type: "application/json" });
}

async function recordsIn(file: File): Promise<Saved[]> {
  const refusal = (why: string): WordlinkError =>
    new WordlinkError(`${file.name} ${why} Nothing was changed.`);
  if (file.size > 2 * MAX_LIST_BYTES) throw refusal("is over the limit of 512 MiB.");
  const withBlobs = (_: string, value: { base64?: unknown } | null): unknown =>
    typeof value?.base64 === "string" ? new Blob([fromBase64(value.base64)]) : value;
  const json = await file.text().then((text) => JSON.parse(text, withBlobs)).catch(() => undefined);
  if (!v.is(Backup, json)) {
    throw refusal("is not a file that “Save all to a file” made, or it is cut short.");
  }
  if (json.version > RECORD_VERSION) throw refusal("was saved by a later version of wordlink.");
  const isWhole = (record: unknown): record is Saved =>
    v.is(Saved, record) && isSound(record, kindOf(record.key) as RecordKind);
  if (json.records.every(isWhole)) return json.records;
  throw refusal(`is damaged, at item ${json.records.findIndex((record) => !isWhole(record)) + 1}.`);
}

/** Adds what a file holds to what is here, and replaces nothing. Gives how many records are new. */
export async function openBackup(file: File): Promise<number> {
  const records = await recordsIn(file);
  const here = new Map((await store.records()).map(({ key, savedAt }) => [key, savedAt]));
  // Two devices may have the same answers in different records, so cards merge line by line.
  const cards = records.filter((record) => isSound(record, "cards"));
  let count = Number(cards.length > 0 && await mergeLines(cards, file.name));
  for (const record of records.filter(({ key }) => kindOf(key) !== "cards")) {
    const isFile = FILE_KINDS.some((kind) => kind === kindOf(record.key));
    // Work that has gone two ways is kept both ways.
    const hasForked = here.has(record.key) && here.get(record.key) !== record.savedAt && !isFile;
    const key = hasForked ? `${record.key}~${record.savedAt}` : record.key;
    if (here.has(key)) continue;
    await store.write({ ...record, key });
    count++;
  }
  store.announce();
  return count;
}
