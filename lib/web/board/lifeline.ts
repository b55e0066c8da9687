/**
 * Stopping a busy worker at once. Chromium lets one run on for two seconds after `terminate`, and
 * without shared memory no message reaches it. But it can see that a blob's address is gone.
 */
import type { PoolWorker, WorkerLine } from "wordlink";

const LOOK_EVERY_MS = 50;

/** Starts a worker that is named for an address which lasts as long as it is wanted. */
export function spawnOnLifeline(script: URL): PoolWorker {
  const name = URL.createObjectURL(new Blob());
  const worker = new Worker(script, { type: "module", name });
  return {
    postMessage: (message) => worker.postMessage(message),
    addEventListener: (type, listener) => worker.addEventListener(type, listener),
    terminate: () => (URL.revokeObjectURL(name), worker.terminate()),
  };
}

function isWanted(): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", self.name, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** The worker's end. Once it is not wanted, the next thing that it reports ends its job. */
export function lifeline(): WorkerLine {
  // A host's own policy may forbid the look.
  if (!isWanted()) return self;
  const cut = new AbortController();
  let lookedAt = performance.now();
  return {
    postMessage(message): void {
      if (performance.now() - lookedAt > LOOK_EVERY_MS) {
        if (!isWanted()) cut.abort();
        lookedAt = performance.now();
      }
      cut.signal.throwIfAborted();
      self.postMessage(message);
    },
    addEventListener: (type, listener) =>
      self.addEventListener(type, (event) => {
        try {
          listener(event);
        } catch (error) {
          if (!cut.signal.aborted) throw error;
        }
      }),
  };
}
