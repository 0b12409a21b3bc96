import { expect, test } from "vitest";
import * as z from "zod";
import { parseOrRefuse } from "./parse";

test("a missing field is called missing, unless its schema has words of its own", () => {
  const schema = z.object({ terms: z.unknown(), name: z.string(), day: z.string("Give a day") });
  expect(() => parseOrRefuse(schema, {})).toThrow(
    "terms: It is missing\nname: It is missing\nday: Give a day",
  );
});
