import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { lettersOf } from "../../text/letters.ts";
import { flawOf } from "../../wordlist/entries.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { answer, type Result } from "../result.ts";
import { styled } from "../terminal.ts";

export const USUAL_MAX_LENGTH = 20;

export function validWord(typed: string, maxLength: number = USUAL_MAX_LENGTH): string {
  const word = typed.normalize("NFC").replace(/ +/g, " ");
  const { length } = lettersOf(word);
  const refuse = (rule: string) =>
    refusal("bad-word", `${quote(word)} is not a valid word: ${rule}`);
  if (!/^\p{L}/u.test(word)) throw refuse("it must start with a letter.");
  if (!/^[\p{L}\p{M}\p{Nd} '’-]+$/u.test(word)) {
    throw refuse("use only letters, digits, spaces, hyphens and apostrophes.");
  }
  if (length > maxLength || flawOf(word)) {
    throw refuse(`it has over ${maxLength} characters. "add --max-length N" allows more.`);
  }
  return word;
}

export function addition(word: string, added: boolean): Result {
  const line = added
    ? styled(`${quote(word)} has been added to the dictionary.`, "green")
    : `${quote(word)} is already in the dictionary.`;
  return answer(line, { word, added }, added ? DONE : NEGATIVE);
}
