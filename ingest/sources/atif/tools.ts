import { toolTable } from "../cues/tools";

/** Any agent may write ATIF, so these are the names that agents commonly use, in lower case. */
export const TOOLS = toolTable({
  dispatch: ["task", "agent", "subagent", "spawn_agent", "invoke_agent", "delegate"],
  "task-list": ["todowrite", "write_todos", "update_plan", "task_tracker"],
  read: ["read", "read_file", "view"],
  search: [
    "search",
    "grep",
    "glob",
    "ls",
    "list_directory",
    "search_files",
    "web_search",
    "webfetch",
  ],
  edit: ["edit", "edit_file", "replace", "str_replace", "apply_patch"],
  write: ["write", "write_file", "create_file"],
  shell: [
    "bash",
    "shell",
    "terminal",
    "bash_command",
    "execute_bash",
    "exec_command",
    "run_shell_command",
  ],
});
