import { Backstage } from "../work/backstage.ts";
import type { BoardJobs } from "./worker.ts";

export const backstage: Backstage<BoardJobs> = new Backstage("board/worker.js");
