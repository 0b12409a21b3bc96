import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "../fields";
import { smallDocument } from "../harness/beside";
import { LONGEST_LINE } from "../harness/lines";
import type { Log } from "../source";
import { Session } from "./session";

export function readExport(log: Log<unknown>): void {
  // Some versions print a line before the JSON, which a redirect catches too.
  const { info, messages } = fieldsOf(JSON.parse(log.text().replace(/^[^{]+/, "")));
  const session = new Session(fieldsOf(info), log);
  log.each("message", listOf(messages).map(fieldsOf), (message) => {
    if (isFields(message.info)) session.read(message.info, listOf(message.parts));
    else session.read(message);
  });
}

/** The JSON store has a file for each session, message and part, in folders named for their owners. */
export function readStoredMessage(log: Log<unknown>): void {
  const message = log.document();
  const storage = dirname(dirname(dirname(log.path)));
  const folder = join(storage, "part", basename(log.path, ".json"));
  const parts = namesIn(folder).map((name) => smallDocument(join(folder, name), LONGEST_LINE));
  const info = {
    directory: textOf(fieldsOf(message.path).cwd),
    ...storedSession(storage, basename(dirname(log.path))),
    id: message.sessionID,
  };
  new Session(info, log).read(message, parts);
}

function storedSession(storage: string, id: string): Fields {
  const projects = join(storage, "session");
  const paths = namesIn(projects).map((project) => join(projects, project, `${id}.json`));
  return smallDocument(paths.find((path) => existsSync(path)) ?? "");
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}
