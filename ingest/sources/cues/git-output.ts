import type { ChangeReference } from "@/lib/ledger/evidence";

const MOST_COMMITS = 50;
const COMMIT_LINE = /\[[^\s[\]]{1,255}(?: HEAD)?(?: \(root-commit\))? ([0-9a-f]{7,40})\] /g;
const LOG_LINE = /^(?:commit )?([0-9a-f]{7,40})(?: |$)/m;
const CHANGE_URL =
  /https?:\/\/[\w.:-]{1,255}\/((?:[\w.][\w.-]{0,99}\/){1,8}?[\w.-]{1,100}?)\/(?:pull|-\/merge_requests)\/(\d{1,9})\b/g;

/** The commits that `git commit` says it made. */
export function announcedCommits(output: string): string[] | undefined {
  const ids = [...output.matchAll(COMMIT_LINE)].flatMap(([, id]) => id ?? []);
  return ids.length > 0 ? ids.slice(0, MOST_COMMITS) : undefined;
}

/** A quiet commit is often followed by `git log`, whose first entry it then is. */
export function newestLoggedCommit(output: string): string[] | undefined {
  const id = LOG_LINE.exec(output)?.[1];
  return id && !output.includes("nothing to commit") ? [id] : undefined;
}

/** The change that was opened. Its address is printed last, after whatever the push said. */
export function openedChange(output: string): ChangeReference | undefined {
  if (output.includes("already exists")) return undefined;
  const [, repo, number] = [...output.matchAll(CHANGE_URL)].at(-1) ?? [];
  return repo ? { repo, number: Number(number) } : undefined;
}
