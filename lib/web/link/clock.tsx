import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const TICK_MS = 200;
const NEARLY_UP_SECONDS = 5;

interface ClockProps {
  seconds: number;
  isStopped: boolean;
  onTimeUp(): void;
}

/** The time for one try. It stands still while the page is out of sight, as when a call comes in. */
export function Clock({ seconds, isStopped, onTimeUp }: ClockProps): JSX.Element {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    if (isStopped) return;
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
  }, [isStopped]);
  // A word that was sent in the last moment stops the clock, and must not be charged as well.
  const isUp = left === 0 && !isStopped;
  useLayoutEffect(() => void (isUp && onTimeUp()), [isUp]);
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
