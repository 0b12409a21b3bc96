const BASE = 128;
/** Enough for any safe integer. */
const MOST_BYTES = 8;

/** Whole numbers as base64 of signed varints: half the size of JSON, and far quicker to read. */
export function numbersToText(numbers: readonly number[]): string {
  const bytes = Buffer.allocUnsafe(numbers.length * MOST_BYTES);
  let length = 0;
  for (const number of numbers) {
    const whole = Math.round(number);
    // Arithmetic and not shifts, because an instant or a count of nanodollars is past 32 bits.
    let rest = whole < 0 ? -2 * whole - 1 : 2 * whole;
    while (rest >= BASE) {
      const higher = Math.floor(rest / BASE);
      bytes[length++] = BASE + (rest - higher * BASE);
      rest = higher;
    }
    bytes[length++] = rest;
  }
  return bytes.toString("base64", 0, length);
}

export class NumberReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(text: string) {
    this.bytes = Buffer.from(text, "base64");
  }

  hasMore(): boolean {
    return this.position < this.bytes.length;
  }

  next(): number {
    let byte = this.bytes[this.position++] ?? 0;
    const isNegative = byte & 1;
    let size = (byte & (BASE - 1)) >> 1;
    for (let scale = BASE / 2; byte >= BASE; scale *= BASE) {
      byte = this.bytes[this.position++] ?? 0;
      size += (byte & (BASE - 1)) * scale;
    }
    return isNegative ? -size - 1 : size;
  }
}
