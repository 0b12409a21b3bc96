import { spawn } from "node:child_process";
import { once } from "node:events";
import { UserError } from "@/lib/errors/user-error";

// A repo's own configuration must not start programs or change the output, and nothing is fetched.
const SETTINGS = [
  "core.quotePath=false",
  "core.fsmonitor=false",
  "log.showSignature=false",
  "diff.suppressBlankEmpty=false",
];
const ENVIRONMENT = { GIT_TERMINAL_PROMPT: "0", GIT_NO_LAZY_FETCH: "1", GIT_OPTIONAL_LOCKS: "0" };
const LONGEST_RECORD = 1 << 20;

interface GitOptions {
  separator?: string;
  input?: string;
}

/** Runs git and hands over its output a record at a time, so that any amount streams. */
export async function streamGit(
  folder: string,
  words: readonly string[],
  onRecord: (record: string) => void,
  { separator = "\n", input }: GitOptions = {},
): Promise<void> {
  const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
  const git = spawn("git", ["-C", folder, ...settings, ...words], {
    env: { ...process.env, ...ENVIRONMENT },
  });
  let rest = "";
  let complaint = "";
  git.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    const records = (rest + chunk).split(separator);
    rest = records.pop()?.slice(0, LONGEST_RECORD) ?? "";
    for (const record of records) onRecord(record);
  });
  git.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    complaint ||= chunk;
  });
  // If git ends before it has read its input, its exit code says why.
  git.stdin.on("error", () => {}).end(input);
  const [code] = await once(git, "close").catch(() => {
    throw new UserError("This needs git, which is not installed");
  });
  if (code !== 0) throw new UserError(`git: ${complaint.split("\n")[0]?.replace(/^fatal: /, "")}`);
  if (rest) onRecord(rest);
}

export async function git(folder: string, ...words: string[]): Promise<string> {
  const lines: string[] = [];
  await streamGit(folder, words, (line) => lines.push(line));
  return lines.join("\n");
}

/** Undefined when git says no. */
export function askGit(folder: string, ...words: string[]): Promise<string | undefined> {
  return git(folder, ...words).catch(() => undefined);
}

export function commitOf(folder: string, reference: string): Promise<string | undefined> {
  return askGit(
    folder,
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${reference}^{commit}`,
  );
}

/** The default branch, as origin has it where there is an origin. */
export async function defaultBranchOf(folder: string): Promise<string | undefined> {
  const remote = await askGit(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  const names = [remote?.replace(/^origin\//, ""), "main", "master", "trunk"];
  for (const name of names.filter((each) => each !== undefined)) {
    if (await commitOf(folder, `origin/${name}`)) return `origin/${name}`;
    if (await commitOf(folder, name)) return name;
  }
  return undefined;
}
