import { type Wording, WordlinkError } from "wordlink";

/** A refusal or a notice, as plain data that can leave a worker. */
export interface Problem {
  wording: Wording;
  /** The option that would mend it. */
  option?: string;
  /** The kind of puzzle whose option that is. */
  kind?: string;
  /** A notice's code. */
  code?: string;
  /** Whether the same work may succeed if it is tried again. */
  isPassing?: boolean;
}

export const STOPPED: Problem = { wording: ["Stopped."], isPassing: true };

export const CANNOT_LOAD: Problem = {
  wording: ["Part of the app could not be loaded. Check your connection."],
  isPassing: true,
};

export function problemOf(error: unknown): Problem {
  if (error instanceof WordlinkError) {
    return error.option === "loadFont"
      ? CANNOT_LOAD
      : { wording: error.wording, option: error.option };
  }
  if (Array.isArray(Object(error).wording)) return error as Problem;
  if (!navigator.onLine) return CANNOT_LOAD;
  console.error(error);
  return {
    wording: [`Something went wrong in wordlink: ${Object(error).message ?? error}`],
    isPassing: true,
  };
}
