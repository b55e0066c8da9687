/** Each seat's lives and score. */
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { counted } from "../parts/names.ts";
import { Avatar } from "./chain.tsx";
import type { Scene } from "./worker.ts";

const MOST_HEARTS = 5;

export function Players(
  { scene: { entrants, standings, rules, turn, outcome } }: { scene: Scene },
): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {entrants.map(({ name }, seat) => {
        const { lives, score, isOut } = standings[seat];
        const hearts = rules.lives ?? 0;
        return (
          <li
            key={seat}
            class={isOut ? "out" : undefined}
            aria-current={seat === (outcome?.winner ?? turn)}
            style={{ "--won": Math.min(1, score / (rules.points ?? Infinity)) }}
          >
            <Avatar name={name} seat={seat} />
            <span class="who">
              <bdi>{name}</bdi>
              {isOut
                ? <small>Out</small>
                : hearts > 0 && (
                  <span class="hearts" role="img" aria-label={counted(lives, "life", "lives")}>
                    {hearts > MOST_HEARTS
                      ? (
                        <>
                          <Icon name="heart" />
                          {lives}
                        </>
                      )
                      : Array.from(
                        { length: hearts },
                        (_, i) => (
                          <span key={i} class={i < lives ? undefined : "lost"}>
                            <Icon name="heart" />
                          </span>
                        ),
                      )}
                  </span>
                )}
            </span>
            {rules.points !== undefined && (
              <b class="score">
                {score}
                <span class="unseen">&nbsp;points</span>
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}
