import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { renderHtml, unpackPuzzle } from "wordlink";
import { Alert } from "../parts/messages.tsx";
import { Page } from "../parts/page.tsx";
import { useWork } from "../work/use_work.ts";
import { playAddress } from "./address.ts";

/** The address that plays a link, once the spaces and line breaks that mail puts in are out. */
async function mended(link: string): Promise<string> {
  const packed = link.slice(link.indexOf("#") + 1).replace(/%(20|0A|0D)|[\s>]/gi, "").replace(
    /[.,)]+$/,
    "",
  );
  const { puzzle, options } = await unpackPuzzle(packed);
  renderHtml(puzzle, options);
  return playAddress(packed);
}

/** Where a broken link leads. */
export function Screen(): JSX.Element {
  const [link, setLink] = useState(() => playAddress(location.hash.replace(/^#\/open\/?/, "")));
  const { value, problem } = useWork(() => mended(link), [link]);
  return (
    <Page
      title="This link did not open"
      lead="A link holds its whole puzzle, so all of it is needed."
    >
      <div class="card">
        <div class="field">
          <label for="link">The link</label>
          <textarea
            id="link"
            class="code"
            rows={5}
            value={link}
            aria-invalid={!!problem}
            aria-describedby="link-problem"
            onInput={(e) => setLink(e.currentTarget.value)}
          />
          <Alert problem={problem} id="link-problem" />
        </div>
        {value && !problem && (
          <p>
            <a class="button primary" href={value}>Play the puzzle</a>
          </p>
        )}
      </div>
    </Page>
  );
}
