/** A page that the worker drew, on the screen, on paper or as a picture. */
import { toBase64 } from "@exodus/bytes/base64.js";
import type { Size } from "wordlink";

/** About 300 dots to the inch. */
const PICTURE_SCALE = 3;
/** The largest canvas that every phone can make. */
const MOST_PIXELS = 4096 ** 2;

export function elementOf(svg: string): SVGSVGElement {
  return new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg")!;
}

/** Lets the pages be shown in a person's own font, until the function that it returns is called. */
export function showFont(content: Blob): () => void {
  const loading = content.arrayBuffer().then((bytes) =>
    new FontFace("Own", bytes, { weight: "100 900" }).load()
  );
  // The worker says what is wrong with a font that cannot be loaded.
  loading.then((face) => document.fonts.add(face), () => {});
  return () => void loading.then((face) => document.fonts.delete(face), () => {});
}

/** Prints these pages, and nothing of the app. */
export async function printPages(svgs: readonly string[], paper?: Size): Promise<void> {
  document.querySelector(".printout")?.remove();
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  for (const svg of svgs) {
    printout.append(elementOf(svg));
    // A message, unlike a timer, is not held back in a tab that is out of sight.
    await new Promise((next) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = next;
      port2.postMessage(0);
    });
  }
  const sheet = new CSSStyleSheet();
  if (paper) {
    const [width, height] = [`${paper.width}pt`, `${paper.height}pt`];
    sheet.replaceSync(
      `@page { size: ${width} ${height}; margin: 0 } .printout svg { width: ${width}; height: calc(${height} - 1pt) }`,
    );
  }
  document.adoptedStyleSheets = [sheet];
  document.body.append(printout);
  await document.fonts.ready;
  // A phone says that it has printed before it has, so the pages stay until the person is back.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => printout.remove(), { once: true, capture: true });
  }
  print();
}

/** A picture cannot use the page's fonts, so they are put inside it. */
async function fontRule(font: Blob | string, weight: number): Promise<string> {
  const { href } = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")!;
  const source = typeof font === "string" ? await fetch(new URL(`fonts/${font}`, href)) : font;
  const data = toBase64(new Uint8Array(await source.arrayBuffer()));
  return `@font-face{font-family:"Atkinson Hyperlegible Next";font-weight:${weight};src:url(data:font/ttf;base64,${data})}`;
}

export async function pngOf(svg: File, ownFont?: Blob): Promise<File> {
  const rules = await Promise.all([
    fontRule(ownFont ?? "Atkinson.ttf", 400),
    fontRule(ownFont ?? "Atkinson-Bold.ttf", 700),
  ]);
  const text = (await svg.text()).replace(/<\/svg>\s*$/, `<style>${rules.join("")}</style></svg>`);
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([text], { type: svg.type })),
  });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PICTURE_SCALE, Math.sqrt(MOST_PIXELS / image.width / image.height));
  const canvas = new OffscreenCanvas(
    Math.floor(image.width * scale),
    Math.floor(image.height * scale),
  );
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], svg.name.replace(/svg$/, "png"), {
    type: "image/png",
  });
}
