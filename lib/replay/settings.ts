import * as z from "zod";

export const replaySettings = z.strictObject({});
