/** An answer did not come in the time that it was allowed. */
export class OutOfTime extends Error {}

/** The answer, if it comes within so many milliseconds. Otherwise it throws `OutOfTime`. */
export async function within<T>(ms: number, answer: T | Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new OutOfTime()), Math.max(0, ms));
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearTimeout(timer);
  }
}
