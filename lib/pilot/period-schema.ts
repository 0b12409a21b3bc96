import * as z from "zod";
import { typedDay } from "@/lib/tables/typed-day";
import { LONGEST_PERIOD_DAYS, lengthOf } from "./period";

export const period = z
  .strictObject({ from: typedDay, to: typedDay })
  .refine((days) => lengthOf(days) >= 1, "It is reversed: it ends before it starts")
  .refine(
    (days) => lengthOf(days) <= LONGEST_PERIOD_DAYS,
    `A period lasts at most ${LONGEST_PERIOD_DAYS} days`,
  );
