import type { ChosenFile } from "@/components/ui/dropped-files";
import { tarOf } from "./tar";

/** The body of one upload. */
export interface Parcel {
  name: string;
  body: Blob;
}

const ARCHIVE = /\.(zip|tar|tgz|gz|xz|bz2|7z|rar)$/i;
const LOG_LIKE = /\.(jsonl|ndjson|json|csv|tsv|zst)$/i;
/** An agent's folder also holds its sign-in and its settings, which must not leave the machine. */
const PRIVATE = [
  /(^|\/)\.[^/]*$/,
  /(^|\/)(\.git|node_modules)\//,
  /(^|\/)(settings(\.local)?|config|opencode|[^/]*(auth|creds|credentials|tokens|accounts))\.json$/i,
  /\.db(-wal|-shm)?$/i,
];

function nameOf(files: readonly ChosenFile[]): string {
  const [first, ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  return first && others.length === 0 ? first : "files";
}

/** Logs travel together, because a worker's log is read with the file beside it. */
export function parcelsOf(files: readonly ChosenFile[]): { parcels: Parcel[]; leftOut: string[] } {
  const alone = ({ path, file }: ChosenFile) => ({ name: path, body: file });
  const sendable = files.filter(({ path }) => !PRIVATE.some((pattern) => pattern.test(path)));
  // A file that was chosen on its own is recognised by its content, whatever its name.
  if (files.length === 1 && sendable[0]?.path.includes("/") === false) {
    return { parcels: sendable.map(alone), leftOut: [] };
  }
  const archives = sendable.filter(({ path }) => ARCHIVE.test(path));
  const logs = sendable.filter(({ path }) => LOG_LIKE.test(path));
  const name = nameOf(logs);
  const inside = logs.map(({ path, file }) => ({
    path: path.startsWith(`${name}/`) ? path.slice(name.length + 1) : path,
    file,
  }));
  const sent = new Set([...archives, ...logs]);
  return {
    parcels: [...(logs.length > 0 ? [{ name, body: tarOf(inside) }] : []), ...archives.map(alone)],
    leftOut: files.filter((file) => !sent.has(file)).map(({ path }) => path),
  };
}
