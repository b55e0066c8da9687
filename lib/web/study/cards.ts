/** The cards, as the page sees them. It keeps their pieces, and the worker has a copy to work on. */
import { signal } from "@preact/signals";
import { isSound, type Saved, type Values } from "../storage/records.ts";
import { store } from "../storage/store.ts";
import { Backstage } from "../work/backstage.ts";
import { isLoose, type Piece, piecesOf, PREFIX } from "./pieces.ts";
import type { Merged, StudyJobs } from "./worker.ts";

const MOST_LOOSE = 500;
const READ_AT_ONCE = 16;

export const backstage = new Backstage<StudyJobs>("study/worker.js");

const lastTurn = signal<Promise<unknown>>(Promise.resolve());

/** Does some work once all that was asked for before it is done. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = lastTurn.peek().then(work);
  lastTurn.value = result.catch(() => {});
  return result;
}

/** A record is gone if another tab has just bound it. */
async function read(keys: string[]): Promise<Saved[]> {
  return (await Promise.all(keys.map((key) => store.records(key)))).flat();
}

/**
 * Gives the worker the pieces that it lacks, such as another tab's, and returns the keys of all. It
 * asks again afterwards, since meanwhile pieces may have been bound, or the worker replaced.
 */
export async function catchUp(sought = ""): Promise<string[]> {
  const keys = await store.keys(PREFIX);
  const lacking = await backstage.run("lacking", keys);
  if (lacking.length === 0 || lacking.join() === sought) return keys;
  for (let at = 0; at < lacking.length; at += READ_AT_ONCE) {
    const taking = backstage.run("take", await read(lacking.slice(at, at + READ_AT_ONCE)));
    backstage.progress.value = { share: at / lacking.length, stage: "reading your cards" };
    await taking;
  }
  return catchUp(lacking.join());
}

export async function keep(pieces: Piece[]): Promise<void> {
  await Promise.all(pieces.map((piece) => store.write(piece)));
}

/** Binds the loose answers among some keys, if there are many. */
export async function tidy(keys: string[]): Promise<void> {
  const loose = keys.filter(isLoose).slice(0, MOST_LOOSE);
  if (loose.length < MOST_LOOSE) return;
  const answers = (await read(loose)).filter((record) => isSound(record, "cards"));
  const bound = piecesOf(answers.map(({ value }) => value.lines).join(""), "bound");
  if (bound.length === 1) await store.write(bound[0], answers.map(({ key }) => key));
}

function merge(work: () => Promise<Merged>): Promise<Merged> {
  return inTurn(async () => {
    await catchUp();
    const merged = await work();
    await keep(merged.pieces);
    store.announce();
    return merged;
  });
}

/** Adds what is new in a cards file, or in Zyzzyva's database. `options` has the tiles. */
export function mergeFile(file: File, options: Values): Promise<Merged> {
  return merge(() => backstage.run("open", file, options));
}

/** Adds what is new in another browser's pieces, and tells whether anything was. */
export async function mergeLines(pieces: Piece[], name: string): Promise<boolean> {
  const inOrder = pieces.toSorted((a, b) => a.key < b.key ? -1 : 1);
  const lines = inOrder.map(({ value }) => value.lines);
  return (await merge(() => backstage.run("merge", lines, name))).entries > 0;
}

export function cardsFile(): Promise<Blob> {
  return inTurn(() => catchUp().then(() => backstage.run("save")));
}

export function deleteCards(): Promise<void> {
  return inTurn(async () => {
    const keys = await store.keys(PREFIX);
    if (keys.length > 0) await store.remove(...keys);
  });
}
