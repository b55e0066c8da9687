import { Backstage } from "../work/backstage.ts";
import type { MakeJobs } from "./worker.ts";

export const backstage: Backstage<MakeJobs> = new Backstage("make/worker.js");
