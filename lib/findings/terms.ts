import type { Term } from "@/lib/format/labels";
import { countOf, formatTokens } from "@/lib/format/numbers";
import type { Finding, FindingKind, LossCause } from "./finding";

type Facts = Pick<Finding, "count" | "tokens" | "places">;

export interface FindingTerm extends Term {
  remedy: string;
  /** The lever that replays the remedy. */
  lever?: string;
  describe(facts: Facts): string;
}

const size = ({ tokens }: Facts) => `${formatTokens(tokens)} tokens`;
const largest = ({ places }: Facts) => `${formatTokens(places[0]?.tokens)} tokens`;

/** Each explanation says what the dollars are. */
export const FINDING_TERMS: Record<FindingKind, FindingTerm> = {
  "uncompacted-controller": {
    label: "Controller never compacted",
    explanation: "What compacting before each new increment would have saved.",
    remedy:
      "Keep the plan and its progress in a file. When an increment is accepted, run /compact or start a fresh controller from that file.",
    lever: "compact-at-increments",
    describe: (facts) =>
      `It took up to ${largest(facts)} into a new increment, and could have started afresh ${countOf(facts.count, "time")}.`,
  },
  "carried-briefs": {
    label: "Briefs carried after use",
    explanation: "Re-reading briefs and task lists after their increment had ended.",
    remedy:
      "Put what every brief repeats in the worker's agent definition, and dispatch with a pointer to the task in the plan file.",
    lever: "briefs-by-reference",
    describe: (facts) =>
      `${size(facts)} of briefs and task lists stayed on from ${countOf(facts.count, "finished increment")}.`,
  },
  "review-loop": {
    label: "Review loops",
    explanation: "Reviewers and remediators after round one, in increments that reached a third.",
    remedy:
      "Have later rounds check only the fix against the earlier findings. After two rounds, stop and correct the brief or split the task.",
    lever: "scoped-reviews",
    describe: ({ count }) => `${countOf(count, "increment")} took three rounds of review or more.`,
  },
  "cache-loss": {
    label: "Cache losses",
    explanation: "Sending a cached prefix again, less the cache read that it replaced.",
    remedy:
      "Keep a large window warm or make it small: compact before a break, and change model or tools only in a fresh thread.",
    describe: (facts) =>
      `The cache was lost ${countOf(facts.count, "time")}, and ${size(facts)} were sent again.`,
  },
  "repeated-read": {
    label: "Repeated reads",
    explanation: "The second copy of an unchanged file range, for as long as it was carried.",
    remedy:
      "Say in the agent's instructions that a file it has read need not be read again until it changes, and drop steps that order a re-read.",
    describe: (facts) =>
      `${countOf(facts.count, "read")} added ${size(facts)} that the window already held.`,
  },
  "edit-retry": {
    label: "Failed edits",
    explanation: "Writing and carrying each failed edit, its error and the re-read that followed.",
    remedy:
      "Run formatters once at the end instead of after every edit, and give parallel workers separate files, so that what the agent read stays true.",
    describe: (facts) => `${countOf(facts.count, "edit")} failed, adding ${size(facts)}.`,
  },
  "search-heavy": {
    label: "Search in the main thread",
    explanation: "What handing the long runs of searches to a worker would have saved.",
    remedy:
      "Send open questions about the code to an explorer subagent, and keep a map of the modules in AGENTS.md or CLAUDE.md.",
    lever: "offload-search",
    describe: (facts) =>
      `Most of what it took in was search, ${size(facts)} of it in ${countOf(facts.count, "long run")}.`,
  },
  "compaction-chain": {
    label: "Compaction chains",
    explanation: "Reading files again that a forced compaction had dropped, and carrying them.",
    remedy:
      "Split the work into tasks that fit one window, and keep decisions and key findings in a notes file that a fresh thread can start from.",
    describe: (facts) =>
      `A full window forced ${countOf(facts.count, "compaction")}, after which ${size(facts)} were read again.`,
  },
  "long-context": {
    label: "Long contexts",
    explanation:
      "Carrying the part of a window that lies above the long-context size, 100,000 tokens by default.",
    remedy:
      "Start a new thread for each task, or lower the size at which the agent compacts. Models also grow less reliable in long windows.",
    lever: "rollover=100000",
    describe: (facts) =>
      facts.count === 1
        ? `A window grew to ${largest(facts)}.`
        : `${countOf(facts.count, "window")} grew long, one to ${largest(facts)}.`,
  },
  "heavy-baseline": {
    label: "Heavy worker baseline",
    explanation: "The workers' starting context, where it cost more than anything else they held.",
    remedy:
      "Give each kind of worker only the tools and MCP servers that it uses, shorten the instructions that all of them load, and batch small tasks.",
    describe: ({ count, tokens }) =>
      `${countOf(count, "worker")} started with ${formatTokens(tokens / count)} tokens each, before reading a brief.`,
  },
};

const LOSS_REMEDIES: Record<LossCause, string> = {
  break: "Mostly long breaks: compact or finish before you leave, and come back to a fresh thread.",
  pause: "Mostly pauses of under an hour, which the one-hour cache would bridge: replay cache=1h.",
  model: "Mostly changes of model, each with its own cache: change model in a fresh thread.",
  prompt:
    "Mostly too soon to have expired: the start of the prompt changed, or the provider dropped it. Settle tools, MCP servers and modes early, and keep windows small.",
};

/** The remedy of a finding's kind, or for cache losses that of the cause that lost most. */
export function remedyOf({ kind, places }: Pick<Finding, "kind" | "places">): string {
  const lost = new Map<LossCause, number>();
  for (const { cause, tokens } of places)
    if (cause) lost.set(cause, (lost.get(cause) ?? 0) + tokens);
  const [main] = [...lost].sort((a, b) => b[1] - a[1]);
  return main ? LOSS_REMEDIES[main[0]] : FINDING_TERMS[kind].remedy;
}
