import type { SourceName } from "@/lib/ledger/vocabulary";

/** The kinds of figure that depend on what a source logs. Tokens and dollars never do. */
const FIGURES = ["components", "roles", "compactions", "links"] as const;
export type Figure = (typeof FIGURES)[number];

interface Limit {
  /** Whether the source gives some of the figure. If not, a page must not show it as zero. */
  partly: boolean;
  reason: string;
}

const partly = (reason: string): Limit => ({ partly: true, reason });
const never = (reason: string): Limit => ({ partly: false, reason });
const noBranch = (name: string) =>
  partly(`${name} logs no branch, so only its commits and the changes that it opens link spend.`);
const noCause = (name: string) =>
  `${name} does not say what caused a compaction, so no chain of them is found.`;

/** A figure that is not listed under a source is fully supported by it. */
const LIMITS: Record<SourceName, Partial<Record<Figure, Limit>>> = {
  "claude-code": {},
  codex: {
    roles: partly("Newer Codex encrypts briefs, so a worker's role comes from its task name."),
    links: partly("Codex logs the branch only when a thread starts."),
  },
  opencode: { links: noBranch("OpenCode") },
  gemini: {
    compactions: partly(`${noCause("Gemini CLI")} Their cost is an estimate.`),
    links: noBranch("Gemini CLI"),
  },
  copilot: {
    components: partly(
      "Up to 1.0.78, Copilot CLI logs input only as a session's total, which is unexplained.",
    ),
    roles: partly("Up to 1.0.78, Copilot CLI counts its workers' input with the main thread's."),
  },
  pi: {
    components: partly("The recent messages that Pi keeps through a compaction are unexplained."),
    roles: never("Pi logs no subagents, so every run is solo."),
    compactions: partly(noCause("Pi")),
    links: noBranch("Pi"),
  },
  atif: {
    components: partly("An ATIF step that sums several calls is unexplained."),
    compactions: partly(noCause("ATIF")),
    links: partly(
      "ATIF has no folder or branch, so only its commits and the changes that it opens link spend.",
    ),
  },
  cursor: {
    components: never("Cursor's export holds totals only, so all of its spend is unexplained."),
    roles: never("Cursor's export has no threads, so each day counts as one solo run."),
    compactions: never("Cursor's export shows no context, so it has no findings or replays."),
    links: never("Cursor's export names no project or branch, so its spend links to no change."),
  },
};

export function canTell(source: SourceName, figure: Figure): boolean {
  return LIMITS[source][figure]?.partly ?? true;
}

/** One sentence for each way in which these sources fall short on these figures. */
export function sourceLimits(
  sources: readonly SourceName[],
  figures: readonly Figure[] = FIGURES,
): string[] {
  return [...new Set(sources)].flatMap((source) =>
    figures.flatMap((figure) => LIMITS[source][figure]?.reason ?? []),
  );
}
