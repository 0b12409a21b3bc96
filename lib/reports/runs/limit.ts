import * as z from "zod";

export const limitField = z.coerce
  .number()
  .int()
  .min(0)
  .default(25)
  .describe("How many rows; 0 for all, as CSV has unless this is given");
