/** Dragging a tile, by finger, pen or mouse. A press that hardly moves is left to be a click. */
import { useEffect, useRef, useState } from "preact/hooks";

const LEAST_DRAG_PX = 6;

/** What is under the pointer: a square, a place on the rack, or neither. */
export interface Target {
  square?: number;
  place?: number;
}

export interface Drag {
  /** The tile's place on the rack. */
  from: number;
  x: number;
  y: number;
  over: Target;
}

function targetAt(x: number, y: number): Target {
  const { square, place } =
    document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-square], [data-place]")?.dataset ??
      {};
  return { ...square && { square: Number(square) }, ...place && { place: Number(place) } };
}

/** Letting go over where it began would also be a click. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

export function useDrag(
  drop: (from: number, on: Target) => void,
): { drag?: Drag; grab(from: number, event: PointerEvent): void } {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef<{ drop: typeof drop; end?: AbortController }>({ drop });
  latest.current.drop = drop;
  useEffect(() => () => latest.current.end?.abort(), []);
  const grab = (from: number, start: PointerEvent): void => {
    if (start.button !== 0 || !start.isPrimary) return;
    latest.current.end?.abort();
    const end = latest.current.end = new AbortController();
    let hasMoved = false;
    const hear = ({ type, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
      if (pointerId !== start.pointerId) return;
      hasMoved ||= Math.hypot(x - start.clientX, y - start.clientY) > LEAST_DRAG_PX;
      if (type === "pointermove") {
        return void (hasMoved && setDrag({ from, x, y, over: targetAt(x, y) }));
      }
      end.abort();
      setDrag(undefined);
      if (type !== "pointerup" || !hasMoved) return;
      swallowClick();
      latest.current.drop(from, targetAt(x, y));
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, hear, { signal: end.signal });
    }
  };
  return { drag, grab };
}
