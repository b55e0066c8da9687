import { alignColumns, oneLine } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import type { SheetOptions } from "../render/options.ts";
import { labelsIn } from "../render/print_labels.ts";
import type { ListItem, Rows, Sheet } from "../render/sheet.ts";
import { activityText, bankBlocks } from "../render/text_blocks.ts";
import { bankOf, inCase, writingOf } from "../render/writing.ts";
import { type Exercise, RULES } from "./exercise.ts";
import { exerciseLabels } from "./exercise_labels.ts";
import { BLANK } from "./spelling.ts";

function rowsOf(exercise: Exercise, options: SheetOptions): Rows {
  const { form, items } = RULES[exercise.kind].rowsOf(exercise, exercise.level, options.lang);
  const shown = (text: string): string =>
    form === "boxes" ? inCase([lettersOf(oneLine(text))], options)[0].join("") : text;
  return {
    form,
    items: items.map(({ prompt, response }) => (
      {
        prompt: shown(oneLine(prompt)),
        response: shown(response.split("\u00a0").map(oneLine).join("\u00a0")),
      }
    )),
  };
}

/** In the order of the printed words, so that a teacher can run down both together. */
function answersOf({ items, bank }: Exercise): ListItem[] {
  const answers = items.map(({ word: text }, word) => (
    { word, marker: `${word + 1}.`, text: oneLine(text) }
  ));
  const byWord = new Map(items.map(({ word }, i) => [word, answers[i]]));
  return bank?.map((word) => byWord.get(word)!) ?? answers;
}

export function exerciseSheet(exercise: Exercise, options: SheetOptions): Sheet {
  const { kind, title, level, items } = exercise;
  const labels = exerciseLabels(kind, options.lang);
  const writing = writingOf(items.map(({ word }) => word), options.lang);
  const hasBank = RULES[kind].takesBank && (options.wordBank || level === "easy");
  return {
    title: title === exerciseLabels(kind).title ? labels.title : oneLine(title),
    kindName: labels.title,
    seriesTitle: labels.title,
    countText: labelsIn(options.lang).countText,
    instructions: labels.instructions,
    howTo: `${labels.instructions} ${labels.tip}`,
    seed: oneLine(exercise.seed),
    level,
    writing,
    notes: [],
    bank: hasBank ? bankOf(items, writing, options) : undefined,
    lists: [],
    rows: rowsOf(exercise, options),
    answerNotes: [],
    answerList: { items: answersOf(exercise) },
  };
}

function rowLines({ form, items }: Rows): string[] {
  const digits = String(items.length).length;
  return alignColumns(items.map(({ prompt, response }, i) => {
    const marker = `${i + 1}.`.padStart(digits + 1);
    if (form === "pairs") return [`${BLANK.repeat(3)} ${prompt}`, `${marker} ${oneLine(response)}`];
    if (form === "lines") {
      return [prompt, `${marker} ${response}${BLANK.repeat(20 - lettersOf(response).length)}`];
    }
    const boxes = lettersOf(response).join(" ");
    return prompt ? [`${marker} ${prompt}`, boxes] : [`${marker} ${boxes}`];
  }));
}

export function exerciseText(exercise: Exercise, options: SheetOptions): string {
  const sheet = exerciseSheet(exercise, options);
  const blocks = [...bankBlocks(sheet.bank, options.lang), rowLines(sheet.rows!)];
  return activityText(sheet, blocks, options);
}
