import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { codeCacheIn } from "./code-cache";

function folderWith(mode) {
  const folder = mkdtempSync(join(tmpdir(), "outlay-data-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, mode);
  return folder;
}

test.each([0o700, 0o755])("a folder that only its owner can change holds the cache", (mode) => {
  const folder = folderWith(mode);
  expect(codeCacheIn(folder)).toBe(join(folder, "code-cache"));
});

test.each([0o770, 0o1777])("no code is run from a folder that others can change", (mode) => {
  expect(codeCacheIn(folderWith(mode))).toBeUndefined();
});

test("no code is run from another user's folder, or before there is one", () => {
  const folder = folderWith(0o755);
  expect(codeCacheIn(join(folder, "missing"))).toBeUndefined();
  const anotherUser = process.getuid() + 1;
  const user = vi.spyOn(process, "getuid").mockReturnValue(anotherUser);
  onTestFinished(() => user.mockRestore());
  expect(codeCacheIn(folder)).toBeUndefined();
});
