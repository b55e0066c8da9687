/** The frame: the bar, and the screen that the address names. Only Home is loaded with it. */
import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Home } from "./home.tsx";
import { Icon, type IconName } from "./parts/icon.tsx";
import { Page } from "./parts/page.tsx";

interface Route {
  title: string;
  /** Those that have one are in the bar. */
  icon?: IconName;
  load(): Promise<{ Screen: ComponentType }>;
}

const ROUTES: Record<string, Route> = {
  make: { title: "Make", icon: "grid", load: () => import("./make/screen.tsx") },
  set: { title: "Set a crossword", load: () => import("./set/screen.tsx") },
  link: { title: "Word Link", icon: "link", load: () => import("./link/screen.tsx") },
  words: { title: "Words", icon: "search", load: () => import("./words/screen.tsx") },
  board: { title: "Board", icon: "letter", load: () => import("./board/screen.tsx") },
  study: { title: "Study", icon: "cards", load: () => import("./study/screen.tsx") },
  saved: { title: "Saved", icon: "folder", load: () => import("./storage/screen.tsx") },
  open: { title: "Open a link", load: () => import("./links/screen.tsx") },
};

function routeName(): string {
  const [, name] = location.hash.split("/");
  return Object.hasOwn(ROUTES, name) ? name : "";
}

function NotLoaded(): JSX.Element {
  return (
    <Page title="This screen could not be loaded" lead="Check your connection. Your work is safe.">
      <p>
        <button
          type="button"
          class="button primary"
          onClick={() =>
            location.reload()}
        >
          Try again
        </button>
      </p>
    </Page>
  );
}

async function load(name: string): Promise<JSX.Element> {
  try {
    const [{ Screen }, { StorageWarning }] = await Promise.all([
      ROUTES[name].load(),
      import("./storage/warning.tsx"),
    ]);
    return (
      <>
        <StorageWarning />
        <Screen />
      </>
    );
  } catch {
    return <NotLoaded />;
  }
}

function App(): JSX.Element {
  const [name, setName] = useState(routeName);
  const [loaded, setLoaded] = useState<{ name: string; screen: JSX.Element }>();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setName(routeName());
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    });
  }, []);
  useEffect(() => {
    document.title = name ? `${ROUTES[name].title} · wordlink` : "wordlink: puzzles and word games";
    if (name) load(name).then((screen) => name === routeName() && setLoaded({ name, screen }));
  }, [name]);
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/" aria-label="wordlink: Home">
          <img src="icon.svg" alt="" width={36} height={36} />
          <span>wordlink</span>
        </a>
        <nav aria-label="Screens">
          {Object.entries(ROUTES).map(([route, { title, icon }]) =>
            icon && (
              <a key={route} href={`#/${route}`} aria-current={route === name ? "page" : undefined}>
                <Icon name={icon} />
                {title}
              </a>
            )
          )}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {!name
          ? <Home />
          : loaded?.name === name
          ? loaded.screen
          : <progress class="loading" aria-label="Loading" />}
      </main>
    </>
  );
}

render(<App />, document.body);

// It fetches the whole app for use offline, so it waits until this screen has what it needs.
addEventListener("load", () => {
  navigator.serviceWorker?.register("service_worker.js").catch(() => {});
});
