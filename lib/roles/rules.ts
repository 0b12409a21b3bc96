import type { RoleRule } from "./settings";

/** Whether the pieces between the pattern's stars appear in order. */
export function fits(pattern: string, text = ""): boolean {
  const [first = "", ...pieces] = pattern.toLowerCase().split("*");
  const last = pieces.pop();
  const lower = text.toLowerCase();
  if (last === undefined) return lower === first;
  let from = first.length;
  for (const piece of pieces) {
    const index = lower.indexOf(piece, from);
    if (index < 0) return false;
    from = index + piece.length;
  }
  return lower.startsWith(first) && lower.slice(from).endsWith(last);
}

export function matchingRule(
  rules: readonly RoleRule[],
  worker: { agentType?: string; description?: string },
): RoleRule | undefined {
  return rules.find(
    ({ agentType, description }) =>
      (!agentType || fits(agentType, worker.agentType)) &&
      (!description || fits(`*${description}*`, worker.description)),
  );
}
