import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  dispatch: ["task"],
  "task-list": ["update_todo"],
  read: ["view"],
  search: ["grep", "rg", "glob", "lsp", "web_fetch", "web_search"],
  edit: ["edit", "str_replace", "str_replace_editor", "apply_patch"],
  write: ["create"],
  shell: ["bash", "powershell", "local_shell"],
});
