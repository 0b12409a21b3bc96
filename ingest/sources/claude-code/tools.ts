import { toolTable } from "../cues/tools";

export const TOOLS = toolTable({
  dispatch: ["Agent", "Task", "Workflow"],
  "task-list": ["TaskCreate", "TaskUpdate", "TaskList", "TaskGet", "TodoWrite", "TodoRead"],
  read: ["Read", "NotebookRead"],
  search: ["Grep", "Glob", "LS", "LSP", "WebSearch", "WebFetch"],
  edit: ["Edit", "MultiEdit", "NotebookEdit"],
  write: ["Write"],
  shell: ["Bash", "PowerShell"],
});
