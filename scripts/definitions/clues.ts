// Makes a clue that does not give its answer away.
import { capitalised } from "../../lib/dictionary/definitions/records.ts";
import { hasOffence, linesOf } from "./glosses.ts";
import { linked, type Sense } from "./wordnet.ts";

const ENDING =
  /(i?e?s|i?ed|ings?|i?ers?|ors?|i?est|i?ly|i?ness|ments?|i?ful|less|ish|ity|a?tion|ion|ist|ism|al|ic|ous|able|ive|ize|ance|ence|ant|ent|y|e)$/;
/** A later clause of a gloss is often a remark, and not another way to put it. */
const REMARK =
  /^(usually|often|especially|sometimes|used|also|as|not|now|see|compare|e\.g|i\.e|it|they|can|may|is|are|was|has|and|or|but|in|from|found|widely|some|most|many|formerly|originally|includes?|term)\b/;
const BLANK = "___";

function rootOf(word: string): string {
  const root = word.replace(ENDING, "").replace(/(.)\1$/, "$1");
  return root.length >= 3 ? root : word;
}

/** Whether a word of a clue has the answer in it, or is the answer with another ending. */
function givesAway(token: string, answer: string): boolean {
  // Three letters turn up anywhere by chance, as "ear" does in "hearing".
  if (answer.length <= 3) {
    return token === answer || answer.length === 3 && token.startsWith(answer) ||
      token.replace(/(s|es|ed|ing)$/, "") === answer;
  }
  const roots = (word: string): string[] => [word, rootOf(word), rootOf(rootOf(word))];
  return token.includes(answer) ||
    token.length >= 3 && !/^(the|and|for|not|one|are|who|has|its|any|was)$/.test(token) &&
      roots(token).some((root) => roots(answer).includes(root));
}

function blanked(text: string, answers: readonly string[], exactly = false): string {
  const parts = answers.flatMap((
    answer,
  ) => [answer.replaceAll(" ", ""), ...answer.split(" ").filter((part) => part.length > 2)]);
  return text.replace(/[a-z]+/gi, (token) => {
    const small = token.toLowerCase();
    return (exactly ? parts.includes(small) : parts.some((part) => givesAway(small, part)))
      ? BLANK
      : token;
  });
}

/** Whether a text holds one of the answers, in any form, or spelt as two words. */
export function isSpoilt(text: string, answers: readonly string[]): boolean {
  const tokens = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const pairs = tokens.slice(1).map((token, i) => tokens[i] + token);
  return blanked(text, answers) !== text ||
    answers.some((answer) =>
      pairs.some((pair) => pair.replace(/s$/, "") === answer.replaceAll(" ", "").replace(/s$/, ""))
    );
}

/** A line without the words that spoil it, if enough is left to go by. */
function mended(line: string, answers: readonly string[]): string[] {
  const gapped = blanked(line, answers);
  const head = gapped.split(BLANK)[0].match(
    /^.{24,}?(?=,? (?:that|which|who|used|especially|usually|such as|as in|with|having) )/,
  );
  const telling =
    gapped.match(/[a-z]{4,}/gi)?.filter((word) =>
      !/^(relating|related|pertaining|characteristic|manner|being|having|quality|state|someone|person|something|that|with|from|make|become|cause|involving|resembling|property|condition|process|characterized)$/
        .test(word)
    ) ?? [];
  const isFair = telling.length >= 3 && gapped.split(BLANK).length === 2 &&
    !gapped.startsWith(BLANK);
  // A blank reads best where it stands for the answer itself.
  const isExact = gapped === blanked(line, answers.slice(0, 1), true);
  return [...isFair && isExact ? [gapped] : [], ...head ?? [], ...isFair ? [gapped] : []];
}

/**
 * The first of these that is not spoilt: the definition, its gloss's other wordings, the definition
 * mended, synonyms, and other senses that are in use.
 */
export function clueFor(
  answers: readonly string[],
  definition: string,
  senses: readonly Sense[],
  isFamiliar: (word: string) => boolean,
): string | undefined {
  if (!isSpoilt(definition, answers)) return capitalised(definition);
  const [sense, ...others] = senses;
  const synset = sense && linesOf(sense.synset.gloss)[0] === definition ? sense.synset : undefined;
  const isGood = (text: string): boolean => !isSpoilt(text, answers) && !hasOffence(text);
  const synonyms = (words: string[]): string[] =>
    words.filter((word) => isFamiliar(word) && isGood(word));
  const isThing = synset?.part === "noun";
  const clue = [
    ...synset
      ? linesOf(synset.gloss).slice(1).filter((line) =>
        !REMARK.test(line) && (!isThing || /^(an?|the) /.test(line))
      )
      : [],
    ...mended(definition, answers),
    synonyms(synset?.words ?? []).slice(0, 2).join(", or "),
    ...others.filter(({ count }) => count > 0).map(({ synset }) => linesOf(synset.gloss)[0]),
    ...synonyms(synset ? linked(synset, "!").map(({ words }) => words[0]) : []).map((word) =>
      `the opposite of ${word}`
    ),
  ].find((text) => text !== "" && isGood(text));
  return clue && capitalised(clue);
}
