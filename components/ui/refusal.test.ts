import { expect, test } from "vitest";
import { parseOrRefuse } from "@/lib/errors/parse";
import { pilotTerms } from "@/lib/pilot/terms";
import { settingsSchema } from "@/lib/settings/schema";
import { inFormWords, refusedFields, underField } from "./refusal";

/** The server's own words, so that a change in them fails here. */
function refusalOf(...asked: Parameters<typeof parseOrRefuse>): string {
  try {
    parseOrRefuse(...asked);
  } catch (error) {
    if (error instanceof Error) return error.message;
  }
  throw new Error("It was not refused");
}

const TERMS = {
  name: "Fees",
  repo: "example/service",
  timeZone: "UTC",
  baseline: { from: "2026-03-02", to: "2026-03-29" },
  trial: { from: "2026-03-30", to: "2026-04-26" },
};
const FIELDS = [
  { name: "trial.from", label: "Trial from" },
  { name: "trial.to", label: "Trial to" },
  { name: "limits.maxLines", label: "Most lines" },
  { name: "baselineFigures.failureRate", label: "Failure rate (%)" },
  { name: "cost.incidentProbability.wide", label: "Chance (%)" },
];

test.each([
  [{ limits: { maxLines: 0 } }, "Most lines: Use more than 0"],
  [{ cost: { incidentProbability: { wide: 1.5 } } }, "Chance (%): Use 100 or less"],
  [
    { baseline: undefined, baselineFigures: { failureRate: 1.5 } },
    "Failure rate (%): Use a number from 0 to 100",
  ],
])("a form gives the refusal of %j in its own labels and units", (wrong, worded) => {
  expect(inFormWords(refusalOf(pilotTerms, { ...TERMS, ...wrong }), FIELDS)).toBe(worded);
});

test("a refusal of a period points at its last day", () => {
  const trial = { from: "2026-03-30", to: "2026-03-29" };
  const message = refusalOf(pilotTerms, { ...TERMS, trial });
  expect(refusedFields(message, FIELDS)).toEqual([FIELDS[1]]);
});

test("only the keys of the form's own setting are left out", () => {
  const message = refusalOf(settingsSchema, { finance: { usdPer: { EUR: 0 } } });
  expect(inFormWords(message, [], "finance")).toBe("Use a number above zero");
  expect(inFormWords("notes.txt: not a log", FIELDS, "finance")).toBe("notes.txt: not a log");
});

test("under its field a refusal has no name", () => {
  const message = refusalOf(settingsSchema, { changes: { wideFiles: 2.5 } });
  expect(underField(message, false)).toBe("Use a whole number");
});
