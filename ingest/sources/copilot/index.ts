import { join } from "node:path";
import type { Source } from "../source";
import { readCopilot } from "./read";
import type { State } from "./state";

const EVENT =
  /^[ \t]*\{[^{\n]*?"type" ?: ?"(?:session\.(?:start|resume)|(?:user|assistant)\.message)"/m;
const COMPANION =
  /\/session-state\/[^/]+\/(?!events\.jsonl$)|\/session-store\.db$|\/\.copilot\/[^/]+\.json$/;

export const copilot: Source<State> = {
  name: "copilot",
  version: 1,
  folders: ({ home, env }) => [join(env.COPILOT_HOME || join(home, ".copilot"), "session-state")],
  enters: (_name, depth) => depth === 1,
  isLog: (name) => name.endsWith(".jsonl"),
  isCompanion: (path) => COMPANION.test(path),
  recognises: (head) => EVENT.test(head),
  read: readCopilot,
};
