/** The page that a link opens. It turns into the page to play on, or leaves for the app if it cannot. */
import { renderHtml, unpackPuzzle } from "wordlink";

async function play(): Promise<void> {
  const { puzzle, options } = await unpackPuzzle(location.hash.slice(1));
  const page = new DOMParser().parseFromString(renderHtml(puzzle, options), "text/html");
  // This page's own policy bars inline scripts, so only the one that is taken out here can run.
  const script = new Blob([page.scripts[0].text], { type: "text/javascript" });
  for (const part of page.querySelectorAll("script, noscript, [http-equiv]")) part.remove();
  document.documentElement.replaceWith(page.documentElement);
  await import(URL.createObjectURL(script));
}

addEventListener("hashchange", () => location.reload());
play().catch(() => location.replace(`./#/open/${location.hash.slice(1)}`));
