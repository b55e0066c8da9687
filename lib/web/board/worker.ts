/** The solver. Positions come and go as CGP, which names their rules. */
import { serve } from "../work/serve.ts";
import * as position from "./position/jobs.ts";
import * as practice from "./practice/jobs.ts";
import * as review from "./review/jobs.ts";

const jobs = { ...position, ...practice, ...review };

export type BoardJobs = typeof jobs;

serve(jobs);
