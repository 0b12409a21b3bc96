import { mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "outlay-import-";

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** An import that was killed leaves transcripts behind, which the next one must not. */
function removeAbandoned(): void {
  for (const name of readdirSync(tmpdir())) {
    const owner = name.startsWith(PREFIX) && Number.parseInt(name.slice(PREFIX.length), 10);
    if (!owner || isRunning(owner)) continue;
    const path = join(tmpdir(), name);
    const isOurs = statSync(path, { throwIfNoEntry: false })?.uid === (process.getuid?.() ?? 0);
    if (isOurs) rmSync(path, { recursive: true, force: true });
  }
}

/** Lends a private folder, made on first use and removed when the work ends. */
export async function withScratch<Result>(work: (scratch: () => string) => Promise<Result>) {
  let folder: string | undefined;
  try {
    return await work(() => {
      if (!folder) removeAbandoned();
      folder ??= realpathSync(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
      return folder;
    });
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
