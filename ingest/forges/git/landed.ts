import { numberOfCommit } from "@/lib/changes/change";
import type { ChangePatch } from "@/lib/changes/merge";
import { readWording, shortText } from "@/lib/changes/wording";
import type { Commit, Landing } from "./history";

const PULL_MERGE = /^Merge pull request #(\d{1,9}) (?:in \S+ )?from (?:[^/\s]+\/)?(\S+)/;
const BRANCH_MERGE = /^Merge (?:remote-tracking )?branch '(?:origin\/)?([^']+)'/;
const NUMBER_IN_SUBJECT = [
  /\((?:pull request )?[#!](\d{1,9})\)$/,
  /^Merged PR (\d{1,9}):/,
  /^Merge [\w./-]*#(\d{1,9}):/,
];
const NUMBER_IN_BODY = /^See merge request [\w./-]*!(\d{1,9})\s*$/m;
const NO_REPLY = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/;

/** What a forge, or git itself, wrote into the message when it merged. */
function readMessage({ message, parents }: Commit) {
  const [subject = "", ...body] = message.split("\n");
  const pull = PULL_MERGE.exec(subject);
  const branch = parents.length > 1 ? (pull?.[2] ?? BRANCH_MERGE.exec(subject)?.[1]) : undefined;
  const inSubject = NUMBER_IN_SUBJECT.map((pattern) => pattern.exec(subject.trim())?.[1]).find(
    Boolean,
  );
  const number = pull?.[1] ?? NUMBER_IN_BODY.exec(message)?.[1] ?? inSubject;
  const described = branch && body.find((line) => line.trim() && !NUMBER_IN_BODY.test(line));
  const title = described || subject.replace(/ \([#!]\d+\)$/, "");
  return { number: number ? Number(number) : undefined, branch, title };
}

/**
 * The change that a landing is, if it is one: a merge, a commit that names a number, or one that
 * a forge gave as a change's merge commit. Other commits were pushed directly.
 */
export function changeOfLanding(
  { commit, merged }: Landing,
  {
    repo,
    defaultBranch,
    knownNumber,
  }: { repo: string; defaultBranch: string; knownNumber?: number },
): ChangePatch | undefined {
  const { branch, title, ...named } = readMessage(commit);
  // `git pull` merges a branch into itself, which accepts nothing.
  const isMerge = merged.length > 0 && branch !== defaultBranch;
  const number = knownNumber ?? named.number ?? (isMerge ? numberOfCommit(commit.id) : undefined);
  if (!number || commit.parents.length === 0) return undefined;
  const own = merged.length > 0 ? merged : [commit];
  const [first = commit] = own;
  const texts = [commit, ...merged].map((each) => `${each.message}\n${each.author} ${each.email}`);
  return {
    repo,
    number,
    title: shortText(title),
    author: { login: shortText(NO_REPLY.exec(first.email)?.[1] ?? first.author) },
    createdAt: own.reduce((at, each) => Math.min(at, each.authoredAt), commit.committedAt),
    mergedAt: commit.committedAt,
    closedAt: commit.committedAt,
    headBranch: branch && shortText(branch),
    baseBranch: defaultBranch,
    mergeCommit: commit.id,
    // A squash hides the branch's commits, and its own date is no push.
    commits:
      merged.length > 0
        ? merged.map(({ id, committedAt }) => ({ id, at: committedAt }))
        : undefined,
    ...readWording({ repo, title, body: commit.message, commits: texts }),
    fromCloneOnly: true,
  };
}
