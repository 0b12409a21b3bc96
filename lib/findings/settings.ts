import * as z from "zod";

export const findingsSettings = z.strictObject({});
