import * as z from "zod";

export const costSettings = z.strictObject({});

export const changeSettings = z.strictObject({});
