import type { Use } from "../agent/agent";

/** Claude Code's tool for a use. `padding` brings the arguments up to their size. */
export function toolOf(use: Use, folder: string, padding: string) {
  const file_path = `${folder}/${use.target}`;
  switch (use.does) {
    case "read":
      return { name: "Read", input: { file_path } };
    case "search":
      return { name: "Grep", input: { pattern: use.target, path: folder } };
    case "edit":
      return { name: "Edit", input: { file_path, old_string: "ZERO", new_string: padding } };
    case "write":
      return { name: "Write", input: { file_path, content: padding } };
    case "shell":
      return { name: "Bash", input: { command: use.target, description: padding } };
    case "tasks":
      return { name: "TodoWrite", input: { todos: [{ content: padding, status: "pending" }] } };
  }
}

/** The second copy of a result that Claude Code logs for its own display. */
export function sideDataOf(use: Use, output: string) {
  if (use.does === "shell") return { stdout: output, stderr: "", interrupted: false };
  if (use.does === "read") return { type: "text", file: { filePath: use.target, content: output } };
  return undefined;
}
