import type * as z from "zod";

const EXPECTED: Record<string, string> = {
  number: "a plain number, with no unit, sign of currency or comma",
  int: "a whole number",
  boolean: "true or false",
  string: "text",
  array: "a list, such as [a, b]",
  object: "names with values, such as { name: value }",
  record: "names with values, such as { name: value }",
};

const ONE_VALUE = "Give one value, not several";

function knownNames({ inst }: z.core.$ZodRawIssue): string {
  const definition = (inst as z.core.$ZodTypes | undefined)?._zod.def;
  if (definition?.type !== "object") return "";
  return `. Choose from ${Object.keys(definition.shape).join(", ")}.`;
}

/** A problem in a user's words. A schema's own message comes first, and zod's last. */
export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      if (issue.input === undefined) return "It is missing";
      const isSingle = ["string", "number", "int"].includes(issue.expected);
      if (isSingle && Array.isArray(issue.input)) return ONE_VALUE;
      return EXPECTED[issue.expected] && `Use ${EXPECTED[issue.expected]}`;
    }
    case "invalid_value": {
      if (Array.isArray(issue.input)) return ONE_VALUE;
      const [only, ...others] = issue.values.map(String);
      return others.length === 0 ? `Use ${only}` : `Use one of ${[only, ...others].join(", ")}`;
    }
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return "It is empty";
      if (issue.origin !== "number") return undefined;
      return issue.inclusive ? `Use ${issue.minimum} or more` : `Use more than ${issue.minimum}`;
    case "too_big":
      if (issue.origin !== "number") return undefined;
      return issue.inclusive ? `Use ${issue.maximum} or less` : `Use less than ${issue.maximum}`;
    case "unrecognized_keys":
      return `There is no ${issue.keys.map((key) => `"${key}"`).join(" or ")} here${knownNames(issue)}`;
    default:
      return undefined;
  }
}
