// Builds the app, and serves it or writes it to a folder: deno task web [--port N | --out DIR]
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "./web_build.ts";
import { serveSite } from "./web_server.ts";

const USAGE = "Usage: deno task web [--port N | --out DIR]";
/** A browser keeps a person's work by the port, so it is the same every time. */
const USUAL_PORT = "4747";

async function write(folder: string): Promise<void> {
  const index = join(folder, "index.html");
  if (existsSync(index) && !readFileSync(index, "utf8").includes('content="wordlink"')) {
    throw new Error(`${index} is not the app's, and would be replaced. Name another folder.`);
  }
  mkdirSync(folder, { recursive: true });
  const site = await buildSite();
  for (const name of readdirSync(folder)) {
    if (/^assets-[\da-f]{10}$/.test(name) && existsSync(index)) {
      rmSync(join(folder, name), { recursive: true });
    }
  }
  for (const [path, content] of site) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  console.log(`Wrote the app to ${folder}`);
}

async function serve(port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number up to 65535, not "${port}".`);
  }
  const site = await buildSite();
  try {
    const { addr } = serveSite((path) => site.get(path), Number(port));
    console.log(`wordlink is at http://${addr.hostname}:${addr.port}/\nPress Ctrl-C to stop.`);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port N.`);
  }
}

try {
  const options = {
    port: { type: "string" },
    out: { type: "string" },
    help: { type: "boolean" },
  } as const;
  const { port, out, help } = parseArgs({ args: Deno.args, options }).values;
  if (help) console.log(USAGE);
  else if (/^2\.[0-8]\./.test(Deno.version.deno)) {
    throw new Error("Building the app needs Deno 2.9 or later.");
  } else if (out === undefined) await serve(port ?? USUAL_PORT);
  else if (out === "" || port !== undefined) throw new Error(USAGE);
  // A task runs at the top of the checkout, wherever it was called from.
  else await write(resolve(Deno.env.get("INIT_CWD") ?? ".", out));
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(2);
}
