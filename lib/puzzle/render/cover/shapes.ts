// A cover's ornaments. Each is opaque, and none has letters, so they may run off the edge.
import type { Size } from "../../letter_puzzle.ts";
import { type Box, type Color, type Mark, rectanglePath, round } from "../marks.ts";

export type Point = readonly [x: number, y: number];

export const block = (box: Box, fill: Color, radius = 0): Mark => (
  { kind: "path", path: rectanglePath(box, radius), fill }
);

function polygon(points: readonly Point[], fill: Color): Mark {
  const path = `M ${points.map((point) => point.map(round).join(" ")).join(" L ")} Z`;
  return { kind: "path", path, fill };
}

/** A box of this size, with its middle at a point. */
export function boxAround(x: number, y: number, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Rays that spread from a point. */
export function sunburst([x, y]: Point, radius: number, fill: Color): Mark[] {
  const RAYS = 20;
  const pointAt = (ray: number): Point => {
    const angle = 2 * Math.PI * ray / RAYS;
    return [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
  };
  return Array.from(
    { length: RAYS },
    (_, ray) => polygon([[x, y], pointAt(ray - 0.25), pointAt(ray + 0.25)], fill),
  );
}

/** A seal with a scalloped edge, round the origin. */
export function rosette(radius: number, fill: Color): Mark {
  const SCALLOPS = 18;
  const points = Array.from({ length: SCALLOPS + 1 }, (_, i) => {
    const angle = 2 * Math.PI * i / SCALLOPS;
    return [Math.cos(angle), Math.sin(angle)].map((part) => round(part * radius * 0.92)).join(" ");
  });
  const bend = round(radius * 0.2);
  return { kind: "path", path: `M ${points.join(` A ${bend} ${bend} 0 0 1 `)} Z`, fill };
}

/** A tick on a disc, in a square box. */
export function tick(box: Box, disc: Color, stroke: Color): Mark {
  const marks: Mark[] = [
    block({ x: 0, y: 0, width: 20, height: 20 }, disc, 10),
    { kind: "path", path: "M 5 10.2 L 8.6 13.8 L 15 6.6", stroke, lineWidth: 2.6 },
  ];
  return { kind: "group", marks, x: box.x, y: box.y, scale: box.width / 20 };
}

/** A pencil with its point at a place. With no turn, it lies to the right of that. */
export function pencil([x, y]: Point, length: number, turn: number, edge: Color): Mark {
  const part = (from: number, to: number, fill: Color, top = -4.5, height = 9): Mark =>
    block({ x: from, y: top, width: to - from, height }, fill);
  const outline = "M 0 0 L 15 -4.5 H 97 a 3 3 0 0 1 3 3 v 3 a 3 3 0 0 1 -3 3 H 15 Z";
  const marks: Mark[] = [
    { kind: "path", path: outline, fill: "#ff8fa3" },
    polygon([[0, 0], [15, -4.5], [16, 0], [15, 4.5]], "#f8dfb8"),
    polygon([[0, 0], [5.5, -1.65], [5.5, 1.65]], edge),
    part(15, 84, "#ffc21a"),
    part(15, 84, "#ffdc66", -4.5, 3),
    part(15, 84, "#f29d0c", 1.5, 3),
    part(84, 92, "#d5dae1"),
    part(86, 87, "#98a1ad"),
    part(89, 90, "#98a1ad"),
    { kind: "path", path: outline, stroke: edge, lineWidth: 0.7 },
  ];
  return { kind: "group", marks, x, y, turn, scale: length / 100 };
}
