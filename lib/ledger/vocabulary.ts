export const SOURCES = [
  "claude-code",
  "codex",
  "opencode",
  "gemini",
  "copilot",
  "pi",
  "atif",
  "cursor",
] as const;
export type SourceName = (typeof SOURCES)[number];

export const ROLES = [
  "controller",
  "solo",
  "planner",
  "explorer",
  "implementer",
  "reviewer",
  "remediator",
  "overhead",
  "other",
] as const;
export type Role = (typeof ROLES)[number];

export const COMPONENTS = [
  "baseline",
  "inherited",
  "summary",
  "user",
  "instructions",
  "brief",
  "task-list",
  "tool-args",
  "spec",
  "search",
  "tool-result",
  "worker-report",
  "thinking",
  "text",
  "unexplained",
] as const;
export type Component = (typeof COMPONENTS)[number];

/** The headline breakdown: the controller in three pieces, then every other role. */
export type Part =
  "controller-briefs" | "controller-tool-args" | "controller-other" | Exclude<Role, "controller">;

export const PARTS: readonly Part[] = [
  "controller-briefs",
  "controller-tool-args",
  "controller-other",
  ...ROLES.filter((role) => role !== "controller"),
];

export function partOf(role: Role, component: Component): Part {
  if (role !== "controller") return role;
  if (component === "brief") return "controller-briefs";
  if (component === "tool-args" || component === "task-list") return "controller-tool-args";
  return "controller-other";
}

/** Where a figure comes from. An assumption must never pass for a measurement. */
export type Basis = "measured" | "estimated" | "assumed";
