import { useEffect, useState } from "preact/hooks";
import type { RecordKind, Saved, ValueOf } from "./records.ts";
import { store } from "./store.ts";

export interface Kept<T> {
  /** Undefined until storage has answered. */
  value?: T;
  set(value: T): void;
  /** Leaves the work saved, and turns to another record, or with `""` to a blank start. */
  turnTo(key: string, start?: T): void;
  /** Leaves the work saved, and starts a new record. */
  begin(value: T): void;
}

/** This tab's work of one kind, saved at every change. */
export function useKept<Kind extends RecordKind, Blank>(
  kind: Kind,
  blank: () => Blank,
): Kept<ValueOf<Kind> | Blank> & { set(value: ValueOf<Kind>): void } {
  const [value, setValue] = useState<ValueOf<Kind> | Blank>();
  const resume = (): void => void store.resume(kind).then((kept) => setValue(kept ?? blank()));
  useEffect(resume, []);
  return {
    value,
    set(next): void {
      store.keep(kind, next as ValueOf<Kind>);
      setValue(next);
    },
    turnTo(key, start): void {
      store.show(kind, key);
      if (start) setValue(start);
      else resume();
    },
    begin(next): void {
      store.begin(kind, next as ValueOf<Kind>);
      setValue(next);
    },
  };
}

/** All the records of one kind, the newest first. Undefined until storage has answered. */
export function useSaved<Kind extends RecordKind>(kind: Kind): Saved<ValueOf<Kind>>[] | undefined {
  const [all, setAll] = useState<Saved<ValueOf<Kind>>[]>();
  useEffect(() => void store.all(kind).then(setAll), [store.revision.value]);
  return all;
}
