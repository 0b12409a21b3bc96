import * as z from "zod";

// Apart from zone.ts, which every page loads, so that no page loads zod.

function isZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const timeZone = z.string().refine(isZone, "Use a time zone such as Europe/London or UTC");
