import * as z from "zod";

export const flowSettings = z.strictObject({});
