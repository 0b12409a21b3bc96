/** A 52-bit hash of a short text, such as an id. It is stored, so it must never change. */
export function digestOf(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + ((low ^ Math.imul(high, 0x85ebca6b)) >>> 0);
}
