const LONGEST_LABEL = 120;
const PLAIN = /^[ -~]*$/;
const UTF8_SEQUENCES =
  /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Turns the UTF-8 bytes in a string into characters. What JSON escapes gave is left as it is. */
export function decodeBytes(text: string): string {
  return text.replace(UTF8_SEQUENCES, (bytes) => Buffer.from(bytes, "latin1").toString());
}

/** A short name from a log, fit to be kept: decoded, on one line, without control characters. */
export function labelOf(value: unknown, longest = LONGEST_LABEL): string | undefined {
  if (typeof value !== "string") return undefined;
  const printable = PLAIN.test(value)
    ? value.slice(0, longest)
    : decodeBytes(value.slice(0, longest * 4))
        .slice(0, longest)
        .replace(UNPRINTABLE, " ");
  return printable.trim() || undefined;
}
