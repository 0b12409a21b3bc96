import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { messageOf } from "@/lib/errors/user-error";
import { sources } from "../sources";
import type { Source } from "../sources/source";
import type { ImportSummary } from "../summary";

export interface FoundFile {
  path: string;
  /** What the user calls it, which differs from the path when it came out of an archive. */
  name: string;
  size: number;
  changedAt: number;
  /** Empty for a temporary file, which is read afresh every time. */
  stamp: string;
  /** Shared by a log and the files in the folder of its name, which are best read together. */
  group: string;
}

export interface Search {
  files: FoundFile[];
  problems: ImportSummary["problems"];
}

const READER_VERSIONS = sources.map(({ version }) => version).join(".");
const NEVER_LOGS = new Set([".git", "node_modules"]);

export function foundFile(path: string, group = path): FoundFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  // A database changes in its write-ahead log long before its own file does.
  const pending = path.endsWith(".db") && statSync(`${path}-wal`, { throwIfNoEntry: false });
  const written = pending ? ` ${pending.size} ${pending.mtimeMs}` : "";
  const stamp = `${stats.size} ${stats.mtimeMs} ${READER_VERSIONS}${written}`;
  return { path, name: path, size: stats.size, changedAt: stats.mtimeMs, stamp, group };
}

/** Adds the wanted files under a folder. A linked folder is followed, but never twice. */
export function searchFolder(
  search: Search,
  root: string,
  wanted: (name: string) => boolean,
  enters: Source["enters"] = () => true,
) {
  const entered = new Set([root]);
  const visit = (
    folder: string,
    entry: Dirent,
    names: Set<string>,
    depth: number,
    group?: string,
  ) => {
    const path = folder + sep + entry.name;
    const isLink = entry.isSymbolicLink();
    if (isLink ? statSync(path, { throwIfNoEntry: false })?.isDirectory() : entry.isDirectory()) {
      const real = isLink ? realpathSync(path) : path;
      if (NEVER_LOGS.has(entry.name) || entered.has(real) || !enters(entry.name, depth)) return;
      entered.add(real);
      walk(
        real,
        depth + 1,
        group ?? (names.has(`${entry.name}.jsonl`) ? `${path}.jsonl` : undefined),
      );
    } else if (wanted(entry.name)) {
      const file = foundFile(path, group);
      if (file) search.files.push(file);
    }
  };
  const walk = (folder: string, depth: number, group?: string) => {
    const entries = readdirSync(folder, { withFileTypes: true });
    const names = new Set(entries.map(({ name }) => name));
    for (const entry of entries) {
      try {
        visit(folder, entry, names, depth, group);
      } catch (error) {
        search.problems.push({ path: folder + sep + entry.name, reason: messageOf(error) });
      }
    }
  };
  try {
    walk(root, 1);
  } catch (error) {
    search.problems.push({ path: root, reason: messageOf(error) });
  }
}

/** Where each agent would keep its logs on this machine. */
function sourceFolders() {
  const machine = { home: homedir(), platform: process.platform, env: process.env };
  return sources.flatMap((source) =>
    source.folders(machine).map((path) => ({ source, path, exists: existsSync(path) })),
  );
}

export async function agentFolders() {
  return sourceFolders().map((folder) => ({ ...folder, source: folder.source.name }));
}

export function searchAgentFolders(): Search {
  const search: Search = { files: [], problems: [] };
  const searched = new Set<string>();
  for (const { source, path, exists } of sourceFolders()) {
    const root = exists && realpathSync(path);
    if (!root || searched.has(`${source.name} ${root}`)) continue;
    searched.add(`${source.name} ${root}`);
    searchFolder(search, root, source.isLog, source.enters);
  }
  return search;
}
