import * as z from "zod";
import { typedDay } from "@/lib/tables/typed-day";

const A_CURRENCY = "Use a currency code such as GBP";
const A_DAY = "Use a day such as 2026-06-01";
const A_MONTH = "Use a month such as 2026-06";

export const currency = z
  .string(A_CURRENCY)
  .trim()
  .toUpperCase()
  .refine((code) => Intl.supportedValuesOf("currency").includes(code), A_CURRENCY);

export const amount = z.number("Use a plain number such as 1250.50").min(-1e12).max(1e12);

export const day = typedDay.pipe(z.string().startsWith("20", A_DAY));

/** `2026/6` is `2026-06`. */
function respellMonth(typed: unknown): unknown {
  const parts = typeof typed === "string" && /^(\d{4})[-/](\d\d?)$/.exec(typed.trim());
  return parts ? `${parts[1]}-${parts[2]?.padStart(2, "0")}` : typed;
}

export const month = z.preprocess(
  respellMonth,
  z.string(A_MONTH).regex(/^20\d\d-(0[1-9]|1[0-2])$/, A_MONTH),
);

const A_FRACTION = "Use a fraction such as 0.15, or 15%";

export const fraction = z.preprocess(
  (typed) => {
    const percent = typeof typed === "string" && /^(\d+(?:\.\d+)?) ?%$/.exec(typed)?.[1];
    return percent ? Number(percent) / 100 : typed;
  },
  z.number(A_FRACTION).min(0, A_FRACTION).max(1, A_FRACTION),
);

export const name = z.string().trim().min(1, "Give a name").max(200);
