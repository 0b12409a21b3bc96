import { afterEach, expect, test, vi } from "vitest";
import { endOfDay, HOUR, startOfDay, systemZone } from "./zone";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Europe/London", "Europe/London"],
  ["", "UTC"],
  ["nowhere", "UTC"],
])("with TZ=%s, the system's zone is %s", (variable, zone) => {
  vi.stubEnv("TZ", variable);
  expect(systemZone()).toBe(zone);
});

test.each([
  ["2026-03-29", "Europe/London", 23],
  ["2026-10-25", "Europe/London", 25],
  ["2026-09-06", "America/Santiago", 23],
])("%s in %s lasts %i hours", (day, zone, hours) => {
  expect(endOfDay(day, zone) - startOfDay(day, zone)).toBe(hours * HOUR);
});
