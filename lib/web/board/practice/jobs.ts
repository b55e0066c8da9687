import {
  type Action,
  BoardSketch,
  type Dictionary,
  type Judgement,
  type LanguageCode,
  type Move,
  Practice,
  type PracticeEnding,
  type PracticeOptions,
  type PracticeSettings,
  practiceSettingsIn,
  type PracticeSide,
  type PracticeTurn,
  type ReviewedTurn,
  type ThinkingOptions,
} from "wordlink";
import { type ListChoice, openDictionary } from "../../work/lists.ts";
import type { Watch } from "../../work/serve.ts";
import { pool, textOf } from "../workshop.ts";

export interface Match {
  gcg: string;
  list: ListChoice;
}

/** A game as the person sees it. */
export interface Scene {
  gcg: string;
  cgp: string;
  settings: PracticeSettings;
  scores: readonly [number, number];
  inBag: number;
  turns: PracticeTurn[];
  toMove?: PracticeSide;
  ending?: PracticeEnding;
  canUndo: boolean;
}

/** The built-in list tells the gentler levels which words of another are everyday. */
async function wordsOf(list: ListChoice): Promise<[Dictionary, Pick<PracticeOptions, "english">]> {
  const { dictionary } = await openDictionary(list);
  return [dictionary, { english: (await import("wordlink/english")).englishDictionary() }];
}

/** The game that was last seen. Whoever changes it takes it out of here first. */
const latest: { key?: string; practice?: Practice } = {};
const keyOf = ({ gcg, list }: Match): string => JSON.stringify([gcg, list.options, !!list.file]);

async function practiceOf(match: Match): Promise<Practice> {
  if (latest.key === keyOf(match)) return latest.practice!;
  const practice = Practice.fromGcg(match.gcg, ...await wordsOf(match.list));
  Object.assign(latest, { key: keyOf(match), practice });
  return practice;
}

function sceneOf(practice: Practice): Scene {
  const { settings, scores, turns, toMove, ending, canUndo, view: { position, inBag } } = practice;
  const { cgp } = BoardSketch.of(position);
  return { gcg: practice.toGcg(), cgp, settings, scores, inBag, turns, toMove, ending, canUndo };
}

async function sceneAfter(match: Match, change: (practice: Practice) => unknown): Promise<Scene> {
  const practice = await practiceOf(match);
  latest.key = undefined;
  await change(practice);
  const scene = sceneOf(practice);
  Object.assign(latest, { key: keyOf({ ...match, gcg: scene.gcg }), practice });
  return scene;
}

export async function deal(list: ListChoice, settings: PracticeOptions): Promise<Scene> {
  const [dictionary, options] = await wordsOf(list);
  return sceneOf(new Practice(dictionary, { ...settings, ...options }));
}

/** A game that the app or the command saved, with the list read as the language of its tiles. */
export async function carryOn(file: File, list: ListChoice): Promise<Scene> {
  const text = await textOf(file);
  const options = { ...list.options, lang: practiceSettingsIn(text)?.lang };
  const [dictionary, more] = await wordsOf({ ...list, options });
  return sceneOf(Practice.fromGcg(text, dictionary, { ...more, name: file.name }));
}

export const scene = async (match: Match): Promise<Scene> => sceneOf(await practiceOf(match));

export const play = (match: Match, move: Action | string): Promise<Scene> =>
  sceneAfter(match, (practice) => practice.play(move));

export const undo = (match: Match): Promise<Scene> =>
  sceneAfter(match, (practice) => practice.undo());

const thinkingFor = <T>({ signal, tell }: Watch<T>): ThinkingOptions => ({
  pool,
  signal,
  onProgress: (share) => tell({ share }),
});

export const reply = (watch: Watch<Scene>, match: Match): Promise<Scene> =>
  sceneAfter(match, (practice) => practice.reply(thinkingFor(watch)));

export async function verdict(match: Match, move: Action): Promise<Omit<Judgement, "after">> {
  const { after: _, ...judgement } = (await practiceOf(match)).judge(move);
  return judgement;
}

export const hint = async (watch: Watch<Move>, match: Match): Promise<Move> =>
  (await practiceOf(match)).advice(thinkingFor(watch));

export const costliest = async (
  watch: Watch<ReviewedTurn[]>,
  match: Match,
): Promise<ReviewedTurn[]> => (await practiceOf(match)).costliestTurns(thinkingFor(watch));

export async function meaning(list: ListChoice, word: string): Promise<string | undefined> {
  const { dictionary } = await openDictionary(list);
  const { lookUpMeaning } = await import("wordlink/definitions");
  return lookUpMeaning(dictionary, word, { lang: list.options.lang as LanguageCode });
}
