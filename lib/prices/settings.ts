import * as z from "zod";

const perMillion = z.number().nonnegative();

/** Dollars per million tokens, by model. A cache rate left out is the input or 5-minute rate. */
export const priceSettings = z.record(
  z.string().min(1),
  z.strictObject({
    input: perMillion,
    cacheRead: perMillion.optional(),
    cacheWrite5m: perMillion.optional(),
    cacheWrite1h: perMillion.optional(),
    output: perMillion,
  }),
);
export type UserPrices = z.output<typeof priceSettings>;
