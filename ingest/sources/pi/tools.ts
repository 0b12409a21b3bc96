import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  "task-list": ["todo"],
  read: ["read"],
  search: ["grep", "find", "ls"],
  edit: ["edit"],
  write: ["write"],
  shell: ["bash", "powershell"],
});
