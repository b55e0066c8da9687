/**
 * The `wordlink` command.
 *
 * @module
 */
import { run } from "./lib/cli/run.ts";
import { denoHost } from "./lib/host/deno_host.ts";

Deno.exit(await run(Deno.args, denoHost()));
