import { refusal } from "../../base/errors.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { choiceOf, worded, type Wording } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import type { Entries } from "../entries.ts";
import type { Ledger } from "../ledger.ts";
import type { Form, ReadOptions } from "../word_list.ts";

/** A wrong guess shows only in letters beyond ASCII, so one such entry is given. */
export function encodingNotice(encoding: string, entries: Entries): Notice {
  let said = `read as ${
    encoding.replace(/^(utf|iso|koi8-.|euc-..)/, (name) => name.toUpperCase()).replace(
      "windows",
      "Windows",
    )
  }`;
  for (let id = 0; id < Math.min(entries.count, 10_000); id++) {
    if (!/[^ -~]/.test(entries.word(id))) continue;
    if (id > 0) said += `, which gives ${quote(entries.word(id))}`;
    break;
  }
  return newNotice("guessed-encoding", said, "encoding");
}

export function skipNotices({ skipped }: Ledger, form: Form): Notice[] {
  const option = skipped.count("broken") > 0 ? "encoding" : "column";
  return skipped.describe(form === "json" ? "item" : form === "workbook" ? "row" : "line")
    .map((text) => newNotice("skipped-lines", text, option));
}

function joined(notices: Notice[]): Wording {
  return notices.flatMap(({ wording }) => ["; ", ...wording]).slice(1);
}

function overrides(notices: Notice[]): Wording {
  const choices = [...new Set(notices.flatMap(({ options }) => options))]
    .flatMap((option) => [" or ", choiceOf(option)]).slice(1);
  return choices.length > 0 ? worded` To override, use ${choices}.` : [];
}

/** All the notices in one message, which shows the first entry. */
export function summaryOf(
  notices: Notice[],
  entries: Entries,
  { name }: ReadOptions,
): Wording | undefined {
  if (notices.length === 0) return undefined;
  const first = entries.count > 0
    ? `The first entry is ${quote(entries.word(0))}.`
    : "There are no entries.";
  return worded`${name ?? "The list"}: ${joined(notices)}. ${first}${overrides(notices)}`;
}

/** An empty dictionary is no answer for a file that holds words. */
export function refuseIfAllLost({ entries, skipped }: Ledger, notices: Notice[]): void {
  const losses = notices.filter(({ code }) =>
    code === "left-out" || (code === "skipped-lines" && skipped.mayHaveLostWords)
  );
  if (entries.count > 0 || losses.length === 0) return;
  throw refusal(
    "no-words",
    worded`No word could be read: ${joined(notices)}.${overrides(notices)}`,
    losses[0].options[0],
  );
}
