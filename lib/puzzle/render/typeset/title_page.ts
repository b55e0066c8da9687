import { oneLine } from "../../../text/display.ts";
import { type Box, type Mark, rectanglePath, type TextStyle, THINNEST_LINE } from "../marks.ts";
import { shorten, wrapEvenly } from "./lines.ts";
import type { TypeArea } from "./type_area.ts";
import { Typesetter } from "./typesetter.ts";

/** The first page of a book. `about` says what is in it. */
export function drawTitlePage(title: string, about: string[], area: TypeArea): Mark[] {
  const { sizes, measure, options, isRightToLeft } = area;
  const border = { ...area.box, height: area.foot - area.box.y };
  const inset = (by: number): Box => ({
    x: border.x + by,
    y: border.y + by,
    width: border.width - 2 * by,
    height: border.height - 2 * by,
  });
  const box = inset(border.width * 0.08);
  const setter = new Typesetter(box, isRightToLeft);

  /** The largest setting that keeps every word whole, and takes no more than a share of the page. */
  function set(
    text: string,
    wanted: TextStyle,
    share: number,
  ): { lines: string[]; style: TextStyle } {
    for (let { size } = wanted;; size--) {
      const style = { ...wanted, size };
      const widthOf = (part: string): number => measure(part, style);
      const most = Math.max(1, Math.floor(box.height * share / (size * 1.2)));
      const lines = text
        ? wrapEvenly(shorten(text, 12 * box.width, widthOf), box.width, widthOf)
        : [];
      const fits = lines.length <= most &&
        text.split(" ").every((word) => widthOf(word) <= box.width);
      if (fits || size <= 10) return { lines: lines.slice(0, most), style };
    }
  }

  const scale = Math.min(border.width, border.height * 0.7) / 100;
  const sized = (share: number): number => Math.max(sizes.text, Math.round(share * scale));
  const main = set(title, { size: sized(12), isBold: true }, 0.33);
  const subtitle = set(oneLine(options.subtitle ?? ""), { size: sized(5.2) }, 0.17);
  const author = set(oneLine(options.author ?? ""), { size: sized(5.6), isBold: true }, 0.12);

  const ruleAt = box.y + box.height * 0.4;
  const lastBaseline = ruleAt - main.style.size * 0.75;
  setter.centre(
    main.lines,
    lastBaseline - (main.lines.length - 1) * main.style.size * 1.12,
    main.style,
    1.12,
  );
  setter.rule([box.width * 0.38, box.width * 0.62], ruleAt, { lineWidth: 2.5 });
  let y = setter.centre(subtitle.lines, ruleAt + subtitle.style.size * 2.1, subtitle.style);
  for (const line of about) {
    const { lines, style } = set(line, { size: sized(3.4) }, 0.05);
    y = setter.centre(
      lines,
      y + (line === about[0] && subtitle.lines.length > 0 ? style.size : 0),
      style,
      1.45,
    );
  }
  setter.centre(
    author.lines,
    box.y + box.height * 0.97 - author.lines.length * author.style.size * 1.25,
    author.style,
  );
  return [
    { kind: "path", path: rectanglePath(inset(1.25), 10), stroke: "black", lineWidth: 2.5 },
    { kind: "path", path: rectanglePath(inset(6.5), 5), stroke: "black", lineWidth: THINNEST_LINE },
    ...setter.marks,
  ];
}
