import { join } from "node:path";
import type { Source } from "../source";
import { readClaudeCode } from "./read";
import type { State } from "./state";

/** A key of the first record on a line, before any nested object that could imitate it. */
const RECORD =
  /^[ \t]*\{[^{\n]*?"(?:parentUuid|isSidechain|leafUuid|type" ?: ?"(?:file-history-\w+|queue-operation|permission-mode|ai-title|custom-title|last-prompt|fork-context-ref|summary))"/m;
/** Other tools write these logs again with their keys in any order, or with only what bills. */
const REWRITTEN =
  /^[ \t]*\{(?=.*"(?:sessionId|requestId)" ?:)(?=.*"message" ?: ?\{).*"(?:parentUuid|input_tokens|type" ?: ?"user)"/m;
const COMPANION =
  /\/agent-[^/]+\.meta\.json$|\/wf_[^/]+\/journal\.jsonl$|\/sessions-index\.json$|\/[0-9a-f-]{36}\/(?:tool-results|workflows|session-memory)\/|\/projects\/[^/]+\/memory\/[^/]+\.md$/;

export const claudeCode: Source<State> = {
  name: "claude-code",
  version: 1,
  folders({ home, env }) {
    const defaults = [
      join(home, ".claude"),
      join(env.XDG_CONFIG_HOME || join(home, ".config"), "claude"),
    ];
    const configured = env.CLAUDE_CONFIG_DIR?.split(",")
      .map((folder) => folder.trim())
      .filter(Boolean);
    return (configured?.length ? configured : defaults).map((folder) => join(folder, "projects"));
  },
  isLog: (name) => name.endsWith(".jsonl") && name !== "journal.jsonl",
  isCompanion: (path) => COMPANION.test(path),
  recognises: (head) => RECORD.test(head) || REWRITTEN.test(head),
  read: readClaudeCode,
};
