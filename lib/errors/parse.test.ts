import { expect, test } from "vitest";
import * as z from "zod";
import { parseOrRefuse } from "./parse";

test("a missing field is called missing, unless its schema has words of its own", () => {
  const schema = z.object({ terms: z.unknown(), name: z.string(), day: z.string("Give a day") });
  expect(() => parseOrRefuse(schema, {})).toThrow(
    "terms: It is missing\nname: It is missing\nday: Give a day",
  );
});

test.each([
  [{ rate: "$150" }, "rate: Use a plain number"],
  [{ rate: -1 }, "rate: Use 0 or more"],
  [{ rate: 5 }, "rate: Use 1 or less"],
  [{ limit: 1.5 }, "limit: Use a whole number"],
  [{ repo: ["a/b", "c/d"] }, "repo: Give one value, not several"],
  [{ repo: "" }, "repo: It is empty"],
  [{ role: ["chef"] }, "role: Use one of solo, reviewer"],
  [{ role: ["solo", "chef"] }, "role.1: Use one of solo, reviewer"],
  [{ rates: 1 }, 'There is no "rates" here. Choose from rate, limit, repo, role.'],
])("%j is refused with what to write", (given, message) => {
  const schema = z.strictObject({
    rate: z.number().min(0).max(1),
    limit: z.int(),
    repo: z.string().min(1),
    role: z.array(z.enum(["solo", "reviewer"])),
  });
  expect(() => parseOrRefuse(schema.partial(), given)).toThrow(message);
});
