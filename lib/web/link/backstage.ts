import { Backstage } from "../work/backstage.ts";
import type { LinkJobs } from "./worker.ts";

export const backstage: Backstage<LinkJobs> = new Backstage("link/worker.js");
