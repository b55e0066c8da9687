import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function download(content: Blob, name: string): void {
  // With no type of its own, a page among a person's files could be shown as part of the app.
  const href = URL.createObjectURL(
    new Blob([content], { type: content.type || "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

interface FileButtonProps {
  label: string;
  id?: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, onFiles, ...input }: FileButtonProps): JSX.Element {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...currentTarget.files ?? []];
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="button">
      <Icon name="folder" />
      {label}
      <input type="file" class="unseen" onChange={take} {...input} />
    </label>
  );
}

/** Takes files that are dropped anywhere on the window. */
export function DropZone(
  { what = "your list", onFiles }: { what?: string; onFiles(files: File[]): void },
): JSX.Element | null {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) document.addEventListener(type, hear);
    return () => types.forEach((type) => document.removeEventListener(type, hear));
  }, [onFiles]);
  return isOver ? <div class="drop-zone">Drop {what} to open it</div> : null;
}
