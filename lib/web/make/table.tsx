/** What was read, a group at a time, in cells that can be corrected. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { counted } from "../parts/names.ts";
import { focusSoon } from "../parts/panel.ts";
import type { Table } from "../storage/records.ts";

const ROWS_AT_A_TIME = 50;

type Group = Table[number];

interface WordTableProps {
  table: Table;
  /** Clues that stand in for those that are left empty. */
  found?: ReadonlyMap<string, string>;
  /** Absent if the list is too long to correct. Typing in one `cell` is one step to undo. */
  correct?(table: Table, cell?: string): void;
  /** More buttons for under it. */
  children: ComponentChildren;
}

const swapped = (table: Table): Table =>
  table.map(({ title, words }) => ({
    title,
    words: words.map((row) => row.clue ? { word: row.clue, clue: row.word } : row),
  }));

export function WordTable({ table, found, correct, children }: WordTableProps): JSX.Element | null {
  const [chosen, setChosen] = useState(0);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const place = Math.min(chosen, table.length - 1);
  if (place < 0) return null;
  const { title, words } = table[place];
  const change = (change: Partial<Group>, cell?: string): void =>
    correct?.(table.with(place, { title, words, ...change }), cell && `${place} ${cell}`);
  const goTo = (row: number, column: string): void => {
    setShown(Math.max(shown, row + 1));
    focusSoon(`${column}-${row}`);
  };
  const drop = (row: number): void => {
    change({ words: words.toSpliced(row, 1) });
    if (row === words.length - 1) focusSoon(row > 0 ? `drop-${row - 1}` : "add-word");
  };
  const add = (): void => {
    change({ words: [...words, { word: "", clue: "" }] });
    goTo(words.length, "word");
  };
  const cell = (row: number, column: "word" | "clue"): JSX.Element => (
    <td>
      <textarea
        id={`${column}-${row}`}
        aria-label={`${column === "word" ? "Word" : "Clue"} ${row + 1}`}
        rows={1}
        dir="auto"
        autocapitalize="off"
        readOnly={!correct}
        value={words[row][column]}
        placeholder={column === "clue" ? found?.get(words[row].word) : undefined}
        onInput={(e) =>
          change({
            words: words.with(row, {
              ...words[row],
              [column]: e.currentTarget.value.replace(/\s*\n\s*/g, " "),
            }),
          }, `${column} ${row}`)}
        onKeyDown={(e) => {
          if (e.key !== "Enter" || e.isComposing) return;
          e.preventDefault();
          if (row + 1 < words.length) goTo(row + 1, column);
          else if (correct) add();
        }}
      />
    </td>
  );
  return (
    <>
      {table.length > 1 && (
        <div class="row unbroken">
          <select
            aria-label="Group"
            value={place}
            onChange={(e) => setChosen(Number(e.currentTarget.value))}
          >
            {table.map(({ title, words }, i) => (
              <option key={i} value={i}>{i + 1}. {title || "No title"} ({words.length})</option>
            ))}
          </select>
          {correct && (
            <button
              type="button"
              class="icon-button"
              aria-label="Drop this group"
              title="Drop this group"
              onClick={() => correct(table.toSpliced(place, 1))}
            >
              <Icon name="bin" />
            </button>
          )}
        </div>
      )}
      <div class="word-table">
        {(title || table.length > 1) && (
          <input
            type="text"
            dir="auto"
            aria-label="Group title"
            placeholder="Title"
            readOnly={!correct}
            value={title}
            onInput={(e) => change({ title: e.currentTarget.value }, "title")}
          />
        )}
        <table>
          <thead>
            <tr>
              <th>Word</th>
              <th>Clue</th>
              <th>
                <span class="unseen">Drop</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {words.slice(0, shown).map(({ word }, row) => (
              <tr key={row}>
                {cell(row, "word")}
                {cell(row, "clue")}
                <td>
                  {correct && (
                    <button
                      type="button"
                      class="icon-button"
                      aria-label={`Drop ${word || "this row"}`}
                      id={`drop-${row}`}
                      onClick={() => drop(row)}
                    >
                      <Icon name="close" />
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {words.length > shown && (
          <button
            type="button"
            class="button quiet"
            onClick={() => setShown(shown + ROWS_AT_A_TIME)}
          >
            Show more of {counted(words.length, "word")}
          </button>
        )}
      </div>
      {!correct
        ? <p class="soft">This list is too long to correct here, so only its start is shown.</p>
        : (
          <div class="row">
            <button type="button" id="add-word" class="button quiet" onClick={add}>
              <Icon name="plus" />Add a word
            </button>
            {words.some(({ clue }) => clue) && (
              <button
                type="button"
                class="button quiet"
                onClick={() => correct(swapped(table))}
              >
                <Icon name="swap" />Swap columns
              </button>
            )}
            {children}
          </div>
        )}
    </>
  );
}
