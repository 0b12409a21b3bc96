import type { Dimension } from "@/lib/ledger/spend";
import type { TokenClass } from "@/lib/ledger/tokens";
import type { Basis, Component, Part, Role, SourceName } from "@/lib/ledger/vocabulary";
import { formatDay, formatMonth } from "./dates";
import { formatCount } from "./numbers";

/** What users call a thing, and one line on what it is. */
export interface Term {
  label: string;
  explanation: string;
}

function term(label: string, explanation: string): Term {
  return { label, explanation };
}

export const ROLE_TERMS: Record<Role, Term> = {
  controller: term("Controller", "A main thread that handed implementing or fixing to workers."),
  solo: term("Solo", "A main thread that did the work itself."),
  planner: term("Planner", "A worker asked for a design or a plan."),
  explorer: term("Explorer", "A worker asked to find things out, in the code or elsewhere."),
  implementer: term("Implementer", "A worker asked to write the change."),
  reviewer: term("Reviewer", "A worker asked to check a change or a plan."),
  remediator: term("Remediator", "A worker asked to put right what a review found."),
  overhead: term("Overhead", "The agent's own housekeeping, such as compacting and naming runs."),
  other: term("Other", "A worker whose log gives no sign of what it was for."),
};

export const PART_TERMS: Record<Part, Term> = {
  ...ROLE_TERMS,
  "controller-briefs": term(
    "Controller briefs",
    "Writing instructions for workers, then re-reading them on every later call.",
  ),
  "controller-tool-args": term(
    "Controller tool arguments",
    "The controller's commands, edits and task lists, written once and then carried.",
  ),
  "controller-other": term(
    "Rest of controller",
    "All else in the controller's window: its starting context, results, reports and reasoning.",
  ),
};

export const COMPONENT_TERMS: Record<Component, Term> = {
  baseline: term("Baseline", "The system prompt and tool definitions that a thread starts with."),
  inherited: term("Inherited", "History taken over from a parent thread or an earlier session."),
  summary: term("Summaries", "What a compaction left in place of the history."),
  user: term("User prompts", "Messages that a person wrote."),
  instructions: term("Instructions", "Text that the agent adds: skills, reminders, hook output."),
  brief: term("Briefs", "Instructions for a worker, in the sender's window and in the worker's."),
  "task-list": term("Task lists", "Keeping the to-do list, and the tool's replies."),
  "tool-args": term("Tool arguments", "Commands, edits and whatever else was passed to a tool."),
  spec: term("Specs", "Plans and specifications that were read."),
  search: term("Search", "Search results, and files that were read but not edited."),
  "tool-result": term("Tool results", "Output of commands and edits, and files read for editing."),
  "worker-report": term("Worker reports", "The answers that workers sent back."),
  thinking: term("Thinking", "The model's reasoning, whether shown or hidden."),
  text: term("Text", "The model's replies in prose."),
  unexplained: term("Unexplained", "Billed tokens that nothing in the log accounts for."),
};

export const SOURCE_TERMS: Record<SourceName, Term> = {
  "claude-code": term("Claude Code", "Anthropic's agent: session and subagent logs."),
  codex: term("Codex", "OpenAI's agent: rollout logs."),
  opencode: term("OpenCode", "Its database, JSON store or exports."),
  gemini: term("Gemini CLI", "Google's agent: saved chats."),
  copilot: term("Copilot CLI", "GitHub's agent: session events."),
  pi: term("Pi", "Its session logs."),
  atif: term("ATIF", "Trajectories in an open format that any agent can write."),
  cursor: term("Cursor", "Its usage CSV, which holds totals only."),
};

export const TOKEN_TERMS: Record<TokenClass, Term> = {
  input: term("Uncached input", "Context that was neither read from the cache nor written to it."),
  cacheRead: term("Cache read", "Context that the provider had cached."),
  cacheWrite5m: term("Cache write, 5 min", "Context newly cached for five minutes."),
  cacheWrite1h: term("Cache write, 1 h", "Context newly cached for an hour."),
  output: term("Output", "All that the model wrote, its reasoning included."),
};

export const BASIS_TERMS: Record<Basis, Term> = {
  measured: term("Measured", "Taken straight from logs or from the forge."),
  estimated: term("Estimated", "Worked out from measurements by a documented method."),
  assumed: term("Assumed", "Rests on a setting, not on a measurement."),
};

export const DIMENSION_LABELS: Record<Dimension, string> = {
  part: "Part",
  role: "Role",
  component: "Component",
  tool: "Tool",
  day: "Day",
  week: "Week",
  month: "Month",
  model: "Model",
  source: "Source",
  project: "Project",
  person: "Person",
  run: "Run",
};

const TERMS: Partial<Record<Dimension, Record<string, Term>>> = {
  part: PART_TERMS,
  role: ROLE_TERMS,
  component: COMPONENT_TERMS,
  source: SOURCE_TERMS,
};

export function termOf(dimension: Dimension, key: string): Term | undefined {
  const terms = TERMS[dimension] ?? {};
  return Object.hasOwn(terms, key) ? terms[key] : undefined;
}

/** A value of any dimension, as users read it. */
export function labelOf(dimension: Dimension, key: string): string {
  if (key === "") return `No ${dimension}`;
  if (dimension === "day") return formatDay(key);
  if (dimension === "week") return `Week of ${formatDay(key)}`;
  if (dimension === "month") return formatMonth(key);
  return termOf(dimension, key)?.label ?? key;
}

const MOST_BRANCHES_NAMED = 3;

/** `branch fees`, `branches fees, rates`, `12 branches`; empty for none. */
export function branchesText(branches: readonly string[]): string {
  if (branches.length === 0) return "";
  if (branches.length > MOST_BRANCHES_NAMED) return `${formatCount(branches.length)} branches`;
  return `${branches.length === 1 ? "branch" : "branches"} ${branches.join(", ")}`;
}
