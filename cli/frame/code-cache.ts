import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const WRITABLE_BY_OTHERS = 0o022;

/** Code is run from this cache, so there is none unless the data folder is the user's alone. */
export function codeCacheIn(dataFolder: string): string | undefined {
  const folder = existsSync(dataFolder) && statSync(dataFolder);
  // Windows gives no owner or mode to go by, but its default folder is in the user's profile.
  const isPrivate = process.getuid
    ? folder && folder.uid === process.getuid() && (folder.mode & WRITABLE_BY_OTHERS) === 0
    : folder && !process.env.OUTLAY_HOME;
  return isPrivate ? join(dataFolder, "code-cache") : undefined;
}
