import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import { unpack } from "../archives/unpack";
import { sources } from "../sources";
import type { OnProgress } from "../summary";
import { type FoundFile, foundFile, type Search, searchFolder } from "./find";

const ARCHIVE_NAME = /\.(zip|tar|tgz|gz)$/i;
const LOG_LIKE_NAME = /\.(jsonl|ndjson|json|csv|zst)$/i;

/** A path to import, and for a temporary file, the name to know it by. */
export interface Given {
  path: string;
  name?: string;
}

function mayBeLog(name: string): boolean {
  // macOS adds a "._" file of attributes beside each file that it archives.
  if (name.startsWith("._")) return false;
  return LOG_LIKE_NAME.test(name) || sources.some((source) => source.isLog(name));
}

/** Finds the logs among files, folders and archives. Archives are unpacked into `scratch()`. */
export async function searchGiven(
  given: readonly Given[],
  scratch: () => string,
  onProgress: OnProgress,
): Promise<Search> {
  const search: Search = { files: [], problems: [] };
  const searchNonEmpty = (into: Search, folder: string, name: string, wanted: typeof mayBeLog) => {
    searchFolder(into, folder, wanted);
    if (into.files.length === 0) search.problems.push({ path: name, reason: "holds no logs" });
    return into.files;
  };
  const filesOf = ({ path, name }: Given): FoundFile[] => {
    if (!existsSync(path)) throw new Error("no such file or folder");
    const real = realpathSync(path);
    if (statSync(real).isDirectory()) {
      const wanted = (file: string) => mayBeLog(file) || ARCHIVE_NAME.test(file);
      return searchNonEmpty({ files: [], problems: search.problems }, real, path, wanted);
    }
    const file = foundFile(real);
    if (!file) throw new Error("is not a regular file");
    return [name ? { ...file, name, stamp: "" } : file];
  };

  let archives = 0;
  const addUnpacked = async (file: FoundFile): Promise<boolean> => {
    const folder = () => join(scratch(), `archive-${archives}`);
    const plainName = basename(file.name).replace(ARCHIVE_NAME, "");
    archives++;
    const unpacked = await unpack(file.path, { folder, plainName, wanted: mayBeLog, onProgress });
    if (!unpacked) return false;
    if (unpacked.damage) search.problems.push({ path: file.name, reason: unpacked.damage });
    const inside = { files: [], problems: search.problems };
    for (const entry of searchNonEmpty(inside, folder(), file.name, () => true)) {
      const name = `${file.name}/${relative(folder(), entry.path).replaceAll(sep, "/")}`;
      search.files.push({ ...entry, name, stamp: "" });
    }
    return true;
  };

  const seen = new Set<string>();
  for (const item of given) {
    try {
      const files = filesOf(item);
      for (const file of files) {
        if (seen.has(file.path)) continue;
        seen.add(file.path);
        const mayBeArchive = files.length === 1 || ARCHIVE_NAME.test(file.path);
        if (!(mayBeArchive && (await addUnpacked(file)))) search.files.push(file);
      }
    } catch (error) {
      if (isUserError(error)) throw error;
      search.problems.push({ path: item.name ?? item.path, reason: messageOf(error) });
    }
  }
  return search;
}
