// Builds the app. It runs with lib/web/deno.json, which has the app's own packages.
// This import makes Deno install the font.
import "@fontsource/atkinson-hyperlegible-next/package.json" with { type: "json" };
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FONT_FILES } from "wordlink/pdf";
import { toBytes, toText } from "../lib/base/bytes.ts";
import { bundleModules, bundleScript } from "./browser_bundle.ts";
import { shell } from "./shell.ts";

const WEB = fileURLToPath(new URL("../lib/web/", import.meta.url));
const CONFIG = "lib/web/deno.json";
const ENTRIES = [
  "main.tsx",
  "links/play.ts",
  "make/worker.ts",
  "set/worker.ts",
  "link/worker.ts",
  "words/worker.ts",
  "board/worker.ts",
  "board/searcher.ts",
  "study/worker.ts",
];
/** In the order of the cascade. */
const STYLES = ["base", "controls", "home", "make", "set", "link", "words", "board", "study"];
const SCREEN_FONTS = "@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next";

/** Files by their paths, with `/` between folders. */
export type Site = Map<string, Uint8Array>;

function filesIn(folder: string): Site {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()
    .filter((path) => statSync(join(folder, path)).isFile());
  return new Map(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]),
  );
}

async function scripts(): Promise<Site> {
  const folder = Deno.makeTempDirSync();
  try {
    await bundleModules(ENTRIES.map((entry) => `lib/web/${entry}`), folder, CONFIG);
    return filesIn(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function fonts(): Site {
  const sources = {
    ...FONT_FILES,
    "screen.woff2": `${SCREEN_FONTS}-latin-400-normal.woff2`,
    "screen-bold.woff2": `${SCREEN_FONTS}-latin-700-normal.woff2`,
  };
  return new Map(
    Object.entries(sources).map((
      [name, source],
    ) => [`fonts/${name}`, readFileSync(new URL(import.meta.resolve(source)))]),
  );
}

/** The site hands on its packages and fonts, and so must hand on their licences. */
async function notices(): Promise<string> {
  const info = await shell(`${WEB}../..`, [
    Deno.execPath(),
    "info",
    "--json",
    `--config=${CONFIG}`,
    "scripts/web.ts",
  ]);
  const packages = Object.values<{ localPath: string }>(JSON.parse(info).npmPackages).map(
    ({ localPath }) => {
      const read = (file: string): string => readFileSync(join(localPath, file), "utf8");
      const { name, version, license } = JSON.parse(read("package.json"));
      const terms = readdirSync(localPath).sort().filter((file) => /^licen[cs]e/i.test(file)).map(
        read,
      );
      return [`## ${name} ${version} (${license})`, ...terms].join("\n\n");
    },
  );
  const own = ["LICENSE", "NOTICES.md"].map((name) => readFileSync(`${WEB}../../${name}`, "utf8"));
  return [...own, ...packages].join("\n\n");
}

/** The whole site. What changes between versions is in a folder that is named for the version. */
export async function buildSite(): Promise<Site> {
  // In turn, since the first bundle on a machine fetches the bundler, and two at once would clash.
  const code = await scripts();
  const serviceWorker = await bundleScript("lib/web/service_worker.ts", CONFIG);
  const style = STYLES.map((name) => readFileSync(`${WEB}styles/${name}.css`, "utf8")).join("\n");
  const assets: Site = new Map([...code, ...fonts(), ["app.css", toBytes(style)]]);
  // Few hosts say what encoding a text file has, so this one says it itself.
  const site = filesIn(`${WEB}shell`).set("notices.txt", toBytes(`\ufeff${await notices()}`));

  const hash = createHash("sha256");
  for (const [path, content] of [...assets, ...site]) hash.update(path).update(content);
  const version = hash.digest("hex").slice(0, 10);
  const folder = `assets-${version}`;
  for (const page of ["index.html", "play.html"]) {
    site.set(page, toBytes(toText(site.get(page)!).replaceAll("ASSETS", folder)));
  }
  for (const [path, content] of assets) site.set(`${folder}/${path}`, content);
  const app = JSON.stringify({ version, files: [...site.keys()] });
  return site.set("service_worker.js", toBytes(`const APP = ${app};\n${serviceWorker}`));
}
