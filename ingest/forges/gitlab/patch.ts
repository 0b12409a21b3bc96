import type { ChangedFile, Review } from "@/lib/changes/change";
import type { ChangePatch } from "@/lib/changes/merge";
import { readWording, shortText } from "@/lib/changes/wording";
import { type FileDiff, readHunkLine, startFile } from "@/lib/guardrails/diff";
import { accountOf } from "../file/values";

export interface MergeRequest {
  iid: number;
  web_url: string;
  title: string;
  description: string | null;
  state: "opened" | "closed" | "locked" | "merged";
  draft?: boolean;
  author: unknown;
  created_at: string;
  updated_at: string;
  merged_at: string | null;
  closed_at: string | null;
  source_branch: string;
  target_branch: string;
  merge_commit_sha: string | null;
  squash_commit_sha?: string | null;
  sha: string | null;
  labels?: string[];
  reviewers?: { username: string }[];
}

export interface Details {
  commits?: {
    id: string;
    committed_date?: string;
    created_at: string;
    message: string;
    author_email: string;
  }[];
  notes?: { body: string; system: boolean; author: unknown; created_at: string }[];
  diffs?: {
    new_path: string;
    diff: string;
    renamed_file?: boolean;
    too_large?: boolean;
    collapsed?: boolean;
  }[];
}

// GitLab keeps this history only as English sentences, whose wording has changed over time.
const APPROVED = /^approved this merge request/;
const CHANGES_REQUESTED = /^requested changes/;
const PUSHED = /^added \d+ (new )?commits?/;
const MADE_READY =
  /^marked (this merge request )?as \*\*ready\*\*|^unmarked as a \*\*Work In Progress\*\*/i;
const MADE_DRAFT = /^marked (this merge request )?as (a )?\*\*(draft|Work In Progress)\*\*/i;

function historyOf(given: NonNullable<Details["notes"]>) {
  const notes = given
    .map((note) => ({ ...note, at: Date.parse(note.created_at) }))
    .sort((one, other) => one.at - other.at);
  const system = notes.filter((note) => note.system);
  const stateOf = ({ system, body }: (typeof notes)[number]): Review["state"] | undefined => {
    if (!system) return "commented";
    if (APPROVED.test(body)) return "approved";
    return CHANGES_REQUESTED.test(body) ? "changes-requested" : undefined;
  };
  const firstSwitch = system.find(({ body }) => MADE_READY.test(body) || MADE_DRAFT.test(body));
  return {
    reviews: notes.flatMap((note): Review[] => {
      const state = stateOf(note);
      return state
        ? [{ author: accountOf(note.author) ?? { login: "ghost" }, state, at: note.at }]
        : [];
    }),
    forcePushes: system.filter(({ body }) => PUSHED.test(body)).map(({ at }) => at),
    readyAt: firstSwitch && MADE_READY.test(firstSwitch.body) ? firstSwitch.at : undefined,
  };
}

/** GitLab withholds the text of a large diff, and its size is then unknown. */
function fileOf({
  new_path: path,
  diff,
  renamed_file,
  too_large,
  collapsed,
}: NonNullable<Details["diffs"]>[number]): ChangedFile {
  const isWithheld = too_large ?? collapsed ?? (!diff && !renamed_file);
  if (isWithheld || collapsed) return { path };
  const file: FileDiff = startFile(path);
  const lines = diff.split("\n");
  const start = lines.findIndex((line) => line.startsWith("@@"));
  for (const line of start < 0 ? [] : lines.slice(start)) readHunkLine(file, line, false);
  return { path, additions: file.additions, deletions: file.deletions };
}

export function patchOfMergeRequest(
  request: MergeRequest,
  details: Details,
  repo: string,
): ChangePatch {
  const { state, title, description, updated_at } = request;
  // Old merge requests lack the time at which they ended.
  const mergedAt = state === "merged" ? Date.parse(request.merged_at ?? updated_at) : undefined;
  const closedAt = state === "closed" ? Date.parse(request.closed_at ?? updated_at) : mergedAt;
  const mergeCommit = request.merge_commit_sha ?? request.squash_commit_sha ?? request.sha;
  const texts = details.commits?.map((commit) => `${commit.message}\n${commit.author_email}`);
  return {
    repo,
    number: request.iid,
    url: /^https?:\/\//.test(request.web_url) ? request.web_url : undefined,
    title: shortText(title),
    author: accountOf(request.author),
    createdAt: Date.parse(request.created_at),
    updatedAt: Date.parse(updated_at),
    mergedAt,
    closedAt,
    isOpen: closedAt === undefined,
    isDraft: request.draft,
    headBranch: shortText(request.source_branch),
    baseBranch: shortText(request.target_branch),
    mergeCommit: (mergedAt !== undefined && mergeCommit) || undefined,
    labels: request.labels?.map(shortText),
    requestedReviewers: request.reviewers?.map(({ username }) => shortText(username)),
    changedFiles: details.diffs?.length,
    files: details.diffs?.map(fileOf),
    commits: details.commits?.map((commit) => ({
      id: commit.id,
      at: Date.parse(commit.committed_date ?? commit.created_at),
    })),
    ...(details.notes && historyOf(details.notes)),
    ...readWording({ repo, title, body: description ?? "", commits: texts }),
  };
}
