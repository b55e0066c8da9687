// Shortens WordNet's glosses to a line.
import { memoize } from "../../lib/base/caching.ts";
import { isOffensive } from "../../lib/text/offensive.ts";

const LINE = 80;
/** A gloss with no good place to cut may run to this. */
const LONGEST = 100;
const SHORTEST_CUT = 28;

/** What follows one of these adds to a phrase that is already whole. The best places come first. */
const CUTS = [
  /(:|,? (especially|usually|often|typically|sometimes|such as|including|e\.g\.|i\.e\.|esp\.|as in|as by|but|although|so that|so as|in order|rather than|widely|formerly|originally|commonly|chiefly|mainly))(?= )/g,
  /,? (that|which|who|whose|where|when|while|having|with|used|found|native|characterized|marked|consisting|containing|bearing|caused|resulting|occurring|made|designed|grown|cultivated|valued|noted|related|resembling|based|formed|produced|located|and (is|are|has|have))(?= )/g,
  /,? (of|in|on|for|from|by|at|to|into|through|between|during|without|as|[a-z]{3,}ing)(?= )/g,
];
/** A phrase cannot end in one of these. */
const DANGLING =
  /\b(a|an|the|and|or|but|of|in|on|to|for|from|by|at|with|into|as|is|are|was|were|be|been|being|has|have|having|that|which|who|whose|such|so|not|more|most|very|its|their|than|used|any|some|one|those|especially|usually|often|sometimes|able|capable|due|similar|related|[a-z]+ly|[a-z]{2,}(?<!th|str|spr|w|r)ing|[a-z]{2,}(?<!e)ed)$/;
const TAXON =
  /(?<!members?|any|one|species),? (?:of|in|belonging to|constituting|comprising) (?:the |a )?(?:large |type )?(?:(?:sub|super)?(?:genus|genera|family|families|order|class|phylum)) [A-Z]\w+(?:(?:,| and| or) (?:related genera|[A-Z][a-z]+))*/g;

/** Innocent uses of words that are offensive elsewhere, and some stiff phrases. */
const REWORDINGS: [RegExp, string][] = [
  [/\bhorny\b/g, "hornlike"],
  [/ of (either|both) sex(es)?\b/g, ""],
  [/ regardless of sex or age\b/g, ""],
  [/\bboth sexes\b/g, "males and females"],
  [/\bmental retardation\b/g, "intellectual disability"],
  [/\b(an?) Eskimo\b/g, "an Inuit"],
  [/\boriental\b(?! (in|subjects))/g, "Asian"],
  [/,? (such )?as e\.g\.,?/g, " such as"],
  [/(?<=[a-z]) e\.g\.,?(?= )/g, ""],
  [/, (also in (a|the) metaphorical sense|literally or metaphorically)/g, ""],
  [/\bstupid\b/g, "foolish"],
  [/\b(informal|general|common) (term|name)s (for|referring to)\b/g, "$1 $2 for"],
];
/** A clause that opens like this is a remark on a meaning, and does not give one. */
const REMARK =
  /^(quantifier$|(primarily )?(temporal|spatial) sense|used (of|with|in|especially|chiefly) |native to|cultivated in|(sometimes|often|usually) (placed|included|classified|used|followed)|in some classifications|type genus|(of|in) [A-Z]\w+$)/;

/** A clause such as "of leaves" only says what the word is used of. */
const SCOPE =
  /^of (?!or |(the|a) .*colou?r|.*\b(quality|importance|value|worth|size|mass|rank|origin|nature|kind)\b)(?!great|little|high|low|no )/;
/** What is left where an aside, an example or the end has been taken out. */
const LOOSE_END = /,? (especially|such as|e\.g\.|for the purposes?)$/;

function withoutAsides(text: string): string {
  const shorter = text.replace(/ ?\([^()]*\)/g, "");
  return shorter === text ? text.replace(/ ?\(.*|\)/g, "") : withoutAsides(shorter);
}

function cut(text: string, places: RegExp, most: number): string | undefined {
  return Array.from(text.matchAll(places), ({ index }) => text.slice(0, index))
    .findLast((head) => head.length >= SHORTEST_CUT && head.length <= most && !DANGLING.test(head));
}

function toLine(text: string): string {
  if (text.length <= LINE) return text;
  const [best, good, weak] = CUTS;
  const whole = text.length <= LONGEST ? text : undefined;
  return cut(text, best, LINE) ?? whole ?? cut(text, good, LINE) ?? cut(text, best, LONGEST) ??
    cut(text, good, LONGEST) ??
    cut(text.replace(/ (which|that|who|where|when) .*/, " $1"), weak, LONGEST) ??
    `${text.slice(0, LONGEST - 3).replace(/,? \S*$/, "")}...`;
}

/** The gloss without its examples. */
export function wordingOf(gloss: string): string {
  return REWORDINGS.reduce(
    (text, [from, to]) => text.replace(from, to),
    gloss.replace(/[;:,]? *(e\.g\.,? *)?".*/, ""),
  );
}

/** Each way in which a gloss puts its meaning, as a line. The first is the main one. */
export const linesOf = memoize((gloss: string): string[] => {
  const clauses = withoutAsides(wordingOf(gloss)).split(";").map((clause) => clause.trim());
  const telling = clauses.filter((clause) => clause !== "" && !SCOPE.test(clause));
  const lines = (telling.length > 0 ? telling : clauses).map((clause) => {
    const plain = clause.replaceAll("`", "'").replace(/ ?--+ ?/g, ", ").replace(/\s+/g, " ")
      .replace(/^[ ,:]+|[ ,:]+$|(?<!etc|\.\w)\.$/g, "");
    const untaxed = plain.replace(TAXON, "");
    // "Any plant of the genus Rosa" has nothing else to say.
    return toLine(untaxed.length >= SHORTEST_CUT ? untaxed : plain).replace(LOOSE_END, "");
  }).filter((line) => /[a-z]{2}/i.test(line) && !REMARK.test(line));
  // A few words alone, such as "bright-colored", seldom say enough.
  const both = `${lines[0]}; ${lines[1]}`;
  const joins = lines.length > 1 && lines[0].length < SHORTEST_CUT && both.length <= LINE;
  return joins && !hasOffence(both) ? [both, ...lines] : lines;
});

/** Whether any word of a text is offensive. */
export function hasOffence(text: string): boolean {
  return (text.match(/[a-z]+/gi) ?? []).some((word) => isOffensive(word));
}
