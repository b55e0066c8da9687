/** The link that plays a packed puzzle. Links are kept for years, so this must never change. */
export function playAddress(packed: string): string {
  return new URL(`play.html#${packed}`, location.href).href;
}
