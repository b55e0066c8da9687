import type { LineOptions } from "../../../host/host.ts";
import { lettersOf } from "../../../text/letters.ts";
import { startsTranscript } from "../../../transcript/words.ts";
import type { Call } from "../../call.ts";
import { USUAL_MAX_LENGTH } from "../../lists/new_words.ts";
import type { OpenList } from "../../lists/open_list.ts";

export const OVERLONG = `That is over ${USUAL_MAX_LENGTH} characters. Try again.`;

/** What the menu and the players share: the list, and the lines that are typed. */
export class Dialogue {
  readonly call: Call<never>;
  readonly list: OpenList;
  /** The first line, if it shows that the input is a transcript. The input then counts as ended. */
  transcriptOpening?: string;
  /** The last answer. Undefined at the end of input. */
  lastLine?: string;
  #mayBeTranscript: boolean;

  constructor(call: Call<never>, list: OpenList) {
    this.call = call;
    this.list = list;
    this.#mayBeTranscript = !call.batch;
  }

  async ask(prompt: string, options?: LineOptions): Promise<string | undefined> {
    const line = await this.call.ask(prompt, options);
    if (this.#mayBeTranscript && line && startsTranscript(line)) this.transcriptOpening = line;
    this.#mayBeTranscript = false;
    return this.lastLine = this.transcriptOpening === undefined ? line : undefined;
  }

  /** Whether a typed word is to be asked for again. Any entry of the list may be typed. */
  isOverlong(text: string): boolean {
    const { lang } = this.call;
    return lettersOf(text).length > USUAL_MAX_LENGTH && !this.list.dictionary.has(text, { lang });
  }
}
