import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  dispatch: ["task", "subagent"],
  "task-list": ["todowrite", "todoread"],
  read: ["read"],
  search: ["grep", "glob", "list", "lsp", "webfetch", "websearch", "codesearch"],
  edit: ["edit", "multiedit", "patch", "apply_patch"],
  write: ["write"],
  shell: ["bash", "shell"],
});
