import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  dispatch: ["invoke_agent", "delegate_to_agent", "codebase_investigator", "generalist"],
  "task-list": ["write_todos"],
  read: ["read_file"],
  search: [
    "read_many_files",
    "grep_search",
    "search_file_content",
    "glob",
    "list_directory",
    "google_web_search",
    "web_fetch",
  ],
  edit: ["replace"],
  write: ["write_file"],
  shell: ["run_shell_command"],
});
