import type { Use } from "../agent/agent";

export function functionCall(name: string, given: object) {
  return { type: "function_call", name, arguments: JSON.stringify(given) };
}

/** Codex's item for a use. It reads and searches through the shell. */
export function toolCallOf({ does, target }: Use, padding: string) {
  const run = (cmd?: string) => functionCall("exec_command", { cmd, justification: padding });
  switch (does) {
    case "read":
      return run(`sed -n '1,260p' ${target}`);
    case "search":
      return run(`rg -n ${target}`);
    case "shell":
      return run(target);
    case "tasks":
      return functionCall("update_plan", { plan: [{ step: padding, status: "pending" }] });
    default: {
      const input = `*** Begin Patch\n*** Update File: ${target}\n${padding}\n*** End Patch`;
      return { type: "custom_tool_call", name: "apply_patch", input };
    }
  }
}
