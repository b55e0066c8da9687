import type { JSX } from "preact";
import type { CardStats, Day } from "wordlink/quiz";
import { counted } from "../parts/names.ts";

const figure = (count: number): string => count.toLocaleString("en");

/** A date alone is read as one in UTC. */
export const dayName = (day: Day, weekday: "short" | "long"): string =>
  new Date(day).toLocaleDateString("en", { weekday, timeZone: "UTC" });

export function Progress({ stats }: { stats: CardStats }): JSX.Element {
  const { cards, known, due, streak, upcoming, recent, hardest } = stats;
  const right = recent.reduce((sum, day) => sum + day.right, 0);
  const answers = recent.reduce((sum, day) => sum + day.missed, right);
  const most = Math.max(1, ...upcoming.map(({ due }) => due));
  const figures = { "Cards": cards, "Known": known, "Due": due, "Days in a row": streak };
  return (
    <section class="card">
      <h2>How it is going</h2>
      <dl class="figures">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">
        {answers > 0 &&
          `${counted(answers, "answer")} in the last 30 days, ${
            Math.round(100 * right / answers)
          }% right. `}
        A card is known once it should last three weeks.
      </p>
      <h3>Coming due</h3>
      <ol class="week">
        {upcoming.map(({ day, due }) => (
          <li key={day} style={{ "--share": due / most }}>
            <small>{dayName(day, "short")}</small> {figure(due)}
          </li>
        ))}
      </ol>
      {hardest.length > 0 && (
        <>
          <h3>Hardest</h3>
          <ul class="hardest">
            {hardest.map(({ latest, right, missed }, i) => (
              <li key={i}>
                <bdi>{latest.question}</bdi>{" "}
                <small>missed {figure(missed)} of {figure(right + missed)}</small>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
