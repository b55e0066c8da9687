import type { ComponentChildren, JSX } from "preact";

/** A screen that is one column under a heading. */
export function Page(
  { title, lead, children }: { title: string; lead: string; children: ComponentChildren },
): JSX.Element {
  return (
    <div class="page">
      <header>
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      {children}
    </div>
  );
}
