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

/** Intl takes more abbreviations than these, and reads BST as Dhaka and EST as Panama. */
const PLAIN_ABBREVIATIONS = /^(UTC|UCT|GMT|CET|EET|WET|PST|HST|JST)$/i;
/** Spend is kept by the quarter hour. No zone is under an hour west, where tzOffset loses the sign. */
const USABLE_OFFSET = /^(?!-00:?[1-5])[+-]\d\d(:?(00|15|30|45))?$/;

function isPlain(zone: string): boolean {
  if (/^[+-]/.test(zone)) return USABLE_OFFSET.test(zone);
  return !/^[a-z]{3}$/i.test(zone) || PLAIN_ABBREVIATIONS.test(zone);
}

/** A zone as someone types it. One that is already stored must still load, as `timeZone`. */
export const typedZone = timeZone.refine(
  (zone) => !isZone(zone) || isPlain(zone),
  "That could cut days in the wrong place. Name the zone by a city, such as Europe/London",
);
