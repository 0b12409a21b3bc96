import type { SourceName } from "@/lib/ledger/vocabulary";
import { SOURCE_TERMS } from "./labels";

/** The kinds of figure that depend on what a source logs. Tokens and dollars never do. */
const FIGURES = ["components", "roles", "compactions", "links"] as const;
export type Figure = (typeof FIGURES)[number];

interface Limit {
  figure: Figure;
  sources: SourceName[];
  /** Whether the sources give some of the figure. If not, a page must not show it as zero. */
  partly: boolean;
  /** A limit that sources share is said once, with the names of those in view. */
  reason: string | ((names: string) => string);
}

function partly(figure: Figure, sources: SourceName[], reason: Limit["reason"]): Limit {
  return { figure, sources, partly: true, reason };
}

function never(figure: Figure, sources: SourceName[], reason: string): Limit {
  return { figure, sources, partly: false, reason };
}

/** A source fully supports each figure that is not listed for it. */
const LIMITS = [
  partly(
    "roles",
    ["codex"],
    "Newer Codex encrypts briefs, so a worker's role comes from its task name.",
  ),
  partly("links", ["codex"], "Codex logs the branch only when a thread starts."),
  partly(
    "links",
    ["opencode", "gemini", "pi", "atif"],
    (names) =>
      `${names} logs name no branch, so only a run's commits and the changes that it opens link its spend.`,
  ),
  partly(
    "compactions",
    ["gemini", "pi", "atif"],
    (names) => `${names} logs do not say what caused a compaction, so no chain of them is found.`,
  ),
  partly("compactions", ["gemini"], "The cost of Gemini CLI's compactions is an estimate."),
  partly(
    "components",
    ["copilot"],
    "Up to 1.0.78, Copilot CLI logs input only as a session's total, which is unexplained.",
  ),
  partly(
    "roles",
    ["copilot"],
    "Up to 1.0.78, Copilot CLI counts its workers' input with the main thread's.",
  ),
  partly(
    "components",
    ["pi"],
    "The recent messages that Pi keeps through a compaction are unexplained.",
  ),
  never("roles", ["pi"], "Pi logs no subagents, so every run is solo."),
  partly("components", ["atif"], "An ATIF step that sums several calls is unexplained."),
  never(
    "components",
    ["cursor"],
    "Cursor's export holds totals only, so all of its spend is unexplained.",
  ),
  never("roles", ["cursor"], "Cursor's export has no threads, so each day counts as one solo run."),
  never(
    "compactions",
    ["cursor"],
    "Cursor's export shows no context, so it has no findings or replays.",
  ),
  never(
    "links",
    ["cursor"],
    "Cursor's export names no project or branch, so its spend links to no change.",
  ),
];

export function canTell(source: SourceName, figure: Figure): boolean {
  return LIMITS.every(
    (limit) => limit.partly || limit.figure !== figure || !limit.sources.includes(source),
  );
}

/** One sentence for each way in which these sources fall short on these figures. */
export function sourceLimits(
  inView: readonly SourceName[],
  figures: readonly Figure[] = FIGURES,
): string[] {
  return LIMITS.flatMap(({ figure, sources, reason }) => {
    const names = sources
      .filter((source) => inView.includes(source))
      .map((source) => SOURCE_TERMS[source].label);
    if (names.length === 0 || !figures.includes(figure)) return [];
    return typeof reason === "string" ? reason : reason(new Intl.ListFormat("en-GB").format(names));
  });
}
