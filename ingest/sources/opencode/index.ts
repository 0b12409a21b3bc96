import { join } from "node:path";
import type { Source } from "../source";
import { readDatabase, type State } from "./database";
import { readExport, readStoredMessage } from "./files";

const DATABASE = "SQLite format 3\0";
const EXPORT = /^(?:Exporting session[^{]*|\s*)\{\s*"info"\s*:\s*\{.{0,500}?"id"\s*:\s*"ses/s;
const STORED_MESSAGE =
  /^\s*\{(?=[^{]*"role"\s*:\s*"(?:user|assistant)")(?=.{0,2000}?"sessionID"\s*:)/s;
/** The JSON store is read from its messages, which fetch their own session and parts. */
const COMPANION =
  /\/storage\/(?:part|session|session_diff|session_share|project|todo)\/|\/opencode\/(?:mcp-)?auth\.json$/;

export const openCode: Source<State> = {
  name: "opencode",
  version: 1,
  // It follows the XDG layout on macOS and Windows too.
  folders: ({ home, env }) => [
    join(env.XDG_DATA_HOME || join(home, ".local", "share"), "opencode"),
  ],
  enters: (name, depth) => depth === 3 || name === ["storage", "message"][depth - 1],
  isLog: (name) => /^(?:opencode.*\.db|msg.*\.json)$/.test(name),
  isCompanion: (path) => COMPANION.test(path),
  recognises: (head) => head.startsWith(DATABASE) || EXPORT.test(head) || STORED_MESSAGE.test(head),
  read(log) {
    if (log.head.startsWith(DATABASE)) return readDatabase(log);
    if (EXPORT.test(log.head)) readExport(log);
    else readStoredMessage(log);
    return {};
  },
};
