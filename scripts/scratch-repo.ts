import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { repoIn } from "./git-repo";

/** A repo that is removed when the unit test ends. */
export function scratchRepo() {
  const folder = mkdtempSync(join(tmpdir(), "outlay-repo-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return repoIn(folder);
}
