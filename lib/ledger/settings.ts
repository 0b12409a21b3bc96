import * as z from "zod";

const weight = z.number().nonnegative();

/** How many input tokens one token of each class stands for. */
export const weightSettings = z.strictObject({
  input: weight.default(1),
  cacheRead: weight.default(0.1),
  cacheWrite5m: weight.default(1.25),
  cacheWrite1h: weight.default(2),
  output: weight.default(5),
});
