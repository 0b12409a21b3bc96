import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  dispatch: ["spawn_agent"],
  "task-list": ["update_plan"],
  read: ["read_file", "view_image"],
  search: ["grep_files", "list_dir", "web_search", "web_fetch", "web__run"],
  edit: ["apply_patch"],
  shell: ["exec_command", "shell_command", "shell", "local_shell", "container.exec"],
});
