import { Backstage } from "../work/backstage.ts";
import type { SetJobs } from "./worker.ts";

export const backstage: Backstage<SetJobs> = new Backstage("set/worker.js");
