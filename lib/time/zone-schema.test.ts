import { expect, test } from "vitest";
import { rangeFields } from "@/lib/reports/fields";
import { timeZone } from "./zone-schema";

test.each(["UTC", "gmt", "CET", "europe/london", "Asia/Kathmandu", "+02", "+05:45", "-0330"])(
  "%s may be typed as a zone",
  (zone) => expect(rangeFields.tz.parse(zone)).toBe(zone),
);

test.each(["BST", "ist", "EST", "CST", "+05:20", "-00:30"])(
  "%s is refused when typed, and still loads where it was stored",
  (zone) => {
    expect(() => rangeFields.tz.parse(zone)).toThrow("by a city");
    expect(timeZone.parse(zone)).toBe(zone);
  },
);
