export const DONE = 0;
/** A word is absent, a rack has no play, a puzzle does not fit, a transcript differs. */
export const NEGATIVE = 1;
export const FAILED = 2;
