import * as z from "zod";

export const financeSettings = z.strictObject({});
