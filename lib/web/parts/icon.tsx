import type { JSX } from "preact";

const PATHS = {
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  link: "M10 14l4-4M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  letter:
    "M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4zM8.5 16L12 8l3.5 8M10 13.5h4",
  cards: "M3.5 9h13v10.5h-13zM7.5 9V4.5h13V15h-4M7 14.3l2.2 2.2 3.8-4",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  share: "M12 15V4M8 7.5L12 4l4 3.5M7 11H5v9h14v-9h-2",
  shuffle: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 3v4h-4",
  swap: "M5 8h14l-3.5-3.5M19 16H5l3.5 3.5",
  undo: "M8.5 5L4 9.5 8.5 14M4.5 9.5H15a4.75 4.75 0 0 1 0 9.5h-4",
  redo: "M15.5 5L20 9.5 15.5 14M19.5 9.5H9a4.75 4.75 0 0 0 0 9.5h4",
  recall: "M12 4v10M7.5 10l4.5 4.5 4.5-4.5M4.5 15v4.5h15V15",
  plus: "M12 5v14M5 12h14",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  back: "M14.5 6l-6 6 6 6",
  on: "M9.5 6l6 6-6 6",
  skip: "M5.5 6l7 6-7 6zM17.5 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  bulb: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  flag: "M6 20.5V4.5h12l-2.5 4 2.5 4H6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  heart:
    "M12 20C6 15.5 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 6.5-8.5 11z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
