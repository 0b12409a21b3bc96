import { join } from "node:path";
import type { Source } from "../source";
import { readGemini, type State } from "./read";

const HEADER = /^\s*\{(?=[^{]*"sessionId"\s*:)(?=[^{]*"projectHash"\s*:)/;
const COMPANION =
  /\/projects\.json$|\/tmp\/[^/]+\/(?:logs|checkpoint[^/]*)\.json$|\/\.gemini\/[^/]+\.json$/;

export const gemini: Source<State | undefined> = {
  name: "gemini",
  version: 1,
  folders: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, ".gemini", "tmp")],
  enters: (name, depth) => depth !== 2 || name === "chats",
  isLog: (name) => /^session-.*\.json$|\.jsonl$/.test(name),
  isCompanion: (path) => COMPANION.test(path),
  recognises: (head) => HEADER.test(head),
  read: readGemini,
};
