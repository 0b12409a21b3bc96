import { join } from "node:path";
import type { Source } from "../source";
import { readPi, type State } from "./read";

const HEADER = /^\s*\{(?=[^{\n]*"type" ?: ?"session")(?=[^{\n]*"cwd" ?:)/;

export const pi: Source<State> = {
  name: "pi",
  version: 1,
  folders({ home, env }) {
    const agent = env.PI_CODING_AGENT_DIR || join(home, ".pi", "agent");
    const folder = env.PI_CODING_AGENT_SESSION_DIR || join(agent, "sessions");
    return [folder.replace(/^~(?=$|[\\/])/, () => home)];
  },
  isLog: (name) => name.endsWith(".jsonl"),
  isCompanion: (path) => /\/\.pi\/agent\/[^/]+\.json$/.test(path),
  recognises: (head) => HEADER.test(head),
  read: readPi,
};
