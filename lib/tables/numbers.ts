import { UserError } from "@/lib/errors/user-error";

export function quoted(value: unknown): string {
  return JSON.stringify(value instanceof Date ? value.toISOString() : value)?.slice(0, 80) ?? "";
}

interface NumberStyle {
  /** A count, so that 1.234 and 1,234 can only be thousands. */
  whole?: boolean;
  mayUseDecimalComma?: boolean;
}

const ONE_GROUP = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_BY_COMMAS = /^-?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/;
const GROUPED_BY_DOTS = /^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;
const PLAIN = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;

function parse(typed: string, { whole, mayUseDecimalComma }: NumberStyle): number {
  const text = typed
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/(?<=\d)[ '’](?=\d{3})/g, "")
    .trim();
  if (ONE_GROUP.test(text) && !whole) {
    if (!mayUseDecimalComma) return Number(text.replace(",", ""));
    throw new UserError(`${quoted(typed)} may be thousands or a fraction: write it another way`);
  }
  if (GROUPED_BY_COMMAS.test(text)) return Number(text.replaceAll(",", ""));
  if (GROUPED_BY_DOTS.test(text)) return Number(text.replaceAll(".", "").replace(",", "."));
  return PLAIN.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/** A number as people type it. Throws a `UserError` that shows the value. */
export function readNumber(value: unknown, style: NumberStyle = {}): number {
  const number = typeof value === "string" ? parse(value, style) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) {
    throw new UserError(`${quoted(value)} is not a number`);
  }
  if (style.whole && !Number.isSafeInteger(number)) {
    throw new UserError(`${quoted(value)} is not a whole number`);
  }
  return number;
}

const YES = /^(true|yes|y|x|on|1|wahr|vrai|✓)$/i;
const NO = /^(false|no|n|off|0|falsch|faux)$/i;

export function readSwitch(value: unknown): boolean {
  if (YES.test(String(value))) return true;
  if (NO.test(String(value))) return false;
  throw new UserError(`${quoted(value)} is neither yes nor no`);
}
