import type { JSX } from "preact";
import { dateText } from "./names.ts";

const MOST_SHOWN = 3;

interface RecentWorkProps<Value> {
  heading: string;
  /** The latest first. */
  records: readonly { key: string; value: Value; savedAt: number }[] | undefined;
  titleOf: (value: Value) => string;
  resume: (key: string) => void;
}

/** A card of the last few saved things to come back to, if there are any. */
export function RecentWork<Value>(
  { heading, records, titleOf, resume }: RecentWorkProps<Value>,
): JSX.Element | null {
  if (!records?.length) return null;
  return (
    <section class="card">
      <h2>{heading}</h2>
      <ul class="shelf">
        {records.slice(0, MOST_SHOWN).map(({ key, value, savedAt }) => (
          <li key={key}>
            <button type="button" class="row-button" onClick={() => resume(key)}>
              <bdi>{titleOf(value)}</bdi>
              <small>{dateText(savedAt)}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
