import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { diffReader, type FileDiff, readHunkLine, startFile } from "@/lib/guardrails/diff";
import { CONTEXT_LINES, needsText } from "@/lib/guardrails/judge";
import { streamGit } from "./run";

const PATCH = [
  "--patch",
  "--find-renames",
  `--unified=${CONTEXT_LINES}`,
  "--no-ext-diff",
  "--no-textconv",
];
const COMMIT_ID = /^[\da-f]{40,64}$/;
const LARGEST_UNTRACKED = 4 << 20;

/** Each commit's diff against the given parent, by commit id, from one run of git. */
export async function diffsOf(folder: string, commits: readonly { id: string; parent: string }[]) {
  const diffs = new Map<string, FileDiff[]>();
  let reader = diffReader(needsText);
  const read = (line: string) => {
    if (!COMMIT_ID.test(line)) return reader.read(line);
    reader = diffReader(needsText);
    diffs.set(line, reader.files);
  };
  const input = commits.map(({ id, parent }) => `${id} ${parent}\n`).join("");
  await streamGit(folder, ["diff-tree", "--stdin", "--always", "-r", ...PATCH], read, { input });
  return diffs;
}

async function untrackedFile(root: string, path: string): Promise<FileDiff> {
  const file = startFile(path, "added");
  const entry = await lstat(join(root, path));
  const text =
    entry.isFile() && entry.size < LARGEST_UNTRACKED
      ? await readFile(join(root, path), "utf8")
      : "";
  if (!text || text.includes("\0")) return file;
  const keepsText = needsText(file);
  readHunkLine(file, "@@ -0,0 +1 @@", keepsText);
  for (const line of text.replace(/\n$/, "").split("\n")) readHunkLine(file, `+${line}`, keepsText);
  return file;
}

/** From a commit to the files as they are now, new ones included. */
export async function workingDiff(root: string, base: string): Promise<FileDiff[]> {
  const { files, read } = diffReader(needsText);
  const plain = ["--no-color", "--src-prefix=a/", "--dst-prefix=b/", "--submodule=short"];
  await streamGit(root, ["diff", ...PATCH, ...plain, base, "--"], read);
  const untracked: string[] = [];
  const listing = ["ls-files", "--others", "--exclude-standard", "-z"];
  await streamGit(root, listing, (path) => untracked.push(path), { separator: "\0" });
  for (const path of untracked) files.push(await untrackedFile(root, path));
  return files;
}
