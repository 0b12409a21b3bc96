import { join } from "node:path";
import type { Source } from "../source";
import { readCodex } from "./read";
import type { State } from "./state";

const RECORD =
  /^[ \t]*\{[^{\n]*?"type" ?: ?"(?:session_meta|turn_context|response_item|event_msg|token_usage_record)"/m;
/** The first rollouts have no envelope around their records, and no usage. */
const EARLIEST = /^\{"id":"[0-9a-f-]{36}","timestamp":"[^"]+","instructions":/;

export const codex: Source<State> = {
  name: "codex",
  version: 1,
  folders({ home, env }) {
    const root = env.CODEX_HOME || join(home, ".codex");
    return [join(root, "sessions"), join(root, "archived_sessions")];
  },
  isLog: (name) => /\.jsonl(?:\.zst)?$/.test(name),
  isCompanion: (path) =>
    /\/\.codex\/(?:[^/]+\.json|history\.jsonl|session_index\.jsonl)$/.test(path),
  recognises: (head) => RECORD.test(head) || EARLIEST.test(head),
  read: readCodex,
};
