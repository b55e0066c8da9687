import type { LetterOptions } from "../dictionary/letter_filter.ts";
import type { Call } from "./call.ts";
import type { FilterFlag } from "./flags.ts";

export interface Filters extends LetterOptions {
  minLength?: number;
  maxLength?: number;
  limit?: number;
}

export function filtersOf({ args }: Call<FilterFlag | "has" | "lacks" | "only">): Filters {
  const minLength = args.number("min-length", 0);
  const maxLength = args.number("max-length", Math.max(1, minLength ?? 1));
  const [has, lacks, only] = (["has", "lacks", "only"] as const).map((name) =>
    args.has(name) ? args.all(name).join("") : undefined
  );
  return { minLength, maxLength, has, lacks, only, limit: args.number("limit") };
}
