import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const TICK_MS = 200;
const NEARLY_UP_SECONDS = 5;

/** The time for one try. It stands still while the page is out of sight, as when a call comes in. */
export function Clock({ seconds, onTimeUp }: { seconds: number; onTimeUp(): void }): JSX.Element {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    let tickedAt = performance.now();
    const tick = (): void => {
      const passed = (performance.now() - tickedAt) / 1000;
      tickedAt = performance.now();
      if (!document.hidden) setLeft((left) => Math.max(0, left - passed));
    };
    const resume = (): void => void (tickedAt = performance.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", resume);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", resume);
    };
  }, []);
  useEffect(() => void (left === 0 && onTimeUp()), [left === 0]);
  return (
    <span
      class={left <= NEARLY_UP_SECONDS ? "clock urgent" : "clock"}
      role="timer"
      aria-label="Seconds left"
      style={{ "--left": left / seconds }}
    >
      {Math.ceil(left)}
    </span>
  );
}
