import { streamGit } from "./run";

export interface Commit {
  id: string;
  parents: string[];
  authoredAt: number;
  committedAt: number;
  author: string;
  email: string;
  message: string;
}

/** A commit of the default branch itself, with the commits that it brought in. */
export interface Landing {
  commit: Commit;
  /** Oldest first. Empty unless it is a merge. */
  merged: Commit[];
}

const LONGEST_MESSAGE = 20_000;

async function readCommits(folder: string, head: string): Promise<Map<string, Commit>> {
  const commits = new Map<string, Commit>();
  const read = (record: string) => {
    const [ids = "", times = "", author = "", email = "", ...lines] = record.split("\n");
    const [id = "", ...parents] = ids.trim().split(" ");
    const [authoredAt = 0, committedAt = 0] = times.split(" ").map((time) => Number(time) * 1000);
    const message = lines.join("\n").slice(0, LONGEST_MESSAGE);
    commits.set(id, { id, parents, authoredAt, committedAt, author, email, message });
  };
  const format = "--format=%H %P%n%at %ct%n%aN%n%aE%n%B";
  await streamGit(folder, ["log", "-z", "--encoding=UTF-8", format, head, "--"], read, {
    separator: "\0",
  });
  return commits;
}

/** What landed on a branch, oldest first, from one run of git. */
export async function landingsOf(folder: string, head: string): Promise<Landing[]> {
  const unclaimed = await readCommits(folder, head);
  const claim = (id: string | undefined) => {
    const commit = unclaimed.get(id ?? "");
    if (commit) unclaimed.delete(commit.id);
    return commit;
  };
  const line: Commit[] = [];
  for (let commit = claim(head); commit; commit = claim(commit.parents[0])) line.push(commit);
  return line.reverse().map((commit) => {
    const merged: Commit[] = [];
    const waiting = commit.parents.slice(1);
    while (waiting.length > 0) {
      const next = claim(waiting.pop());
      if (next) merged.push(next);
      waiting.push(...(next?.parents ?? []));
    }
    return { commit, merged: merged.sort((one, other) => one.committedAt - other.committedAt) };
  });
}
