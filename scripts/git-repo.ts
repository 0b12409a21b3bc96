import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Makes a real repo for a test. Its clock starts on 2 March 2026, and each command takes an hour. */
export function repoIn(folder: string) {
  let hours = 0;
  function git(...words: string[]): string {
    const date = new Date(Date.UTC(2026, 2, 2, hours++)).toISOString();
    const identity = ["-c", "user.name=engineer-1", "-c", "user.email=engineer-1@example.com"];
    const env = {
      ...process.env,
      GIT_CONFIG_GLOBAL: join(folder, "no-config"),
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
    };
    const options = { cwd: folder, env, stdio: "pipe" } as const;
    return execFileSync("git", [...identity, ...words], options)
      .toString()
      .trim();
  }
  /** Null deletes a file. */
  function write(files: Record<string, string | null>): void {
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (text === null) rmSync(path);
      else writeFileSync(path, text);
    }
  }
  function commit(message: string, files: Record<string, string | null>): string {
    write(files);
    git("add", "--all");
    git("commit", "--message", message);
    return git("rev-parse", "HEAD");
  }
  git("init", "--initial-branch=main");
  return { folder, git, write, commit };
}
