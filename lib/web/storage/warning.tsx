import type { JSX } from "preact";
import { store } from "./store.ts";

export function StorageWarning(): JSX.Element | null {
  if (!store.isFailing.value) return null;
  return (
    <p class="message storage-warning" role="alert">
      This browser’s storage is blocked or full, so your work lasts only while this tab is open.
      {" "}
      <a href="#/saved">Save it to a file</a>.
    </p>
  );
}
