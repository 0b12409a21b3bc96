import { countOf, formatCount } from "@/lib/format/numbers";
import { BREACH_LABELS, type Breach } from "./breach";

export interface CheckResult {
  passed: boolean;
  base: string;
  /** Null when only the guardrails were checked. */
  contract: string | null;
  task: string | null;
  files: number;
  additions: number;
  deletions: number;
  breaches: Breach[];
  allowed: Breach[];
  /** Listed, and never run. */
  verificationGates: string[];
  notes: string[];
}

/** A comment may hold 65,536 characters. */
const MOST_LISTED = 100;
const LONGEST_CODE = 200;

function verdictOf({ passed, breaches }: CheckResult): string {
  return passed
    ? "Check passed"
    : `Check failed: ${countOf(breaches.length, "breach", "breaches")}`;
}

function linesOf(
  result: CheckResult,
  code: (text: string) => string,
  heading: (text: string) => string,
) {
  const section = (title: string, items: string[]) => {
    const more = items.length - MOST_LISTED;
    const listed = [
      ...items.slice(0, MOST_LISTED),
      ...(more > 0 ? [`and ${formatCount(more)} more`] : []),
    ];
    return items.length > 0
      ? [[heading(title), ...listed.map((item) => `- ${item}`)].join("\n")]
      : [];
  };
  const itemOf = ({ kind, path, line, detail }: Breach) =>
    `${BREACH_LABELS[kind]}: ${code(line ? `${path}:${line}` : path)}${detail ? ` ${code(detail)}` : ""}`;
  const { files, additions, deletions, base, task, contract } = result;
  const size = `${countOf(files, "file")} changed (+${formatCount(additions)} -${formatCount(deletions)})`;
  const held = contract ? `, held to ${code(contract)}` : "";
  return [
    ...(task ? [`Task: ${code(task)}`] : []),
    `${size} against ${code(base)}${held}.`,
    ...section("Breaches", result.breaches.map(itemOf)),
    ...section("Allowed by the contract", result.allowed.map(itemOf)),
    ...section("Verification gates, which Outlay does not run", result.verificationGates.map(code)),
    ...result.notes,
  ];
}

function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ");
  return line.length > LONGEST_CODE ? `${line.slice(0, LONGEST_CODE)}…` : line;
}

/** In a code span nothing is a link, a mention or HTML. */
function codeSpan(text: string): string {
  const line = oneLine(text);
  const ticks = line.match(/`+/g) ?? [];
  const fence = "`".repeat(Math.max(0, ...ticks.map((run) => run.length)) + 1);
  return ticks.length > 0 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function checkText(result: CheckResult): string {
  return [verdictOf(result), ...linesOf(result, oneLine, (title) => `${title}:`)].join("\n\n");
}

export function checkMarkdown(result: CheckResult): string {
  const lines = linesOf(result, codeSpan, (title) => `**${title}**\n`);
  return [`### ${verdictOf(result)}`, ...lines].join("\n\n");
}
