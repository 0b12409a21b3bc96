import { type ChangePatch, defined } from "@/lib/changes/merge";
import { LARGEST_NUMBER, parseReference, repoName } from "@/lib/changes/repo";
import { readWording } from "@/lib/changes/wording";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { quoted, readSwitch } from "@/lib/tables/numbers";
import { DAY, isoOf } from "@/lib/time/zone";
import type { Entry, Field } from "./fields";
import * as lists from "./lists";
import { accountOf, commitIdOf, countOf, ifGiven, minutesOf, textOf } from "./values";

export interface Reading {
  readInstant(value: unknown, field?: Field): number;
  mayUseDecimalComma: boolean;
  /** Given where dates may have been typed. */
  now?: number;
  /** For entries that name none. */
  repo?: string;
}

type Read = <Result>(field: Field, convert: (value: unknown) => Result) => Result | undefined;

const MERGED = /^(merged|accepted|completed)$/;
const CLOSED = /^(closed|declined|abandoned|rejected|superseded)$/;
const UNDER_WAY =
  /^(|active|new|locked|blocked|approved|wip|(re-?)?open.*|(in.|on.|ready|pending|a?waiting|needs|changes.).*|(under.)?review)$/;
/** Further ahead than any wrong clock or zone, a date is a typing mistake. */
const MOST_AHEAD = 365 * DAY;

function identityOf(entry: Entry, read: Read, fallbackRepo: string | undefined) {
  const url = textOf(entry.url);
  const named = parseReference(url ?? "") ?? parseReference(textOf(entry.number) ?? "");
  const number =
    named?.number ?? read("number", (value) => countOf(String(value).replace(/^[#!]/, "")));
  if (!number || Math.abs(number) > LARGEST_NUMBER)
    throw new UserError("it has no change number or URL");
  const written = textOf(entry.repo, "nameWithOwner", "full_name");
  const repo = named?.repo || (written && repoName.safeParse(written).data) || fallbackRepo;
  if (!repo) {
    const fault = written ? `${quoted(written)} is not owner/name` : "it has no URL or repo";
    throw new UserError(`${fault}: name the repo with --repo owner/name`);
  }
  return { repo, number, url: url && /^https?:\/\//i.test(url) ? url : undefined };
}

/** An end that is not known for sure is refused, since it would count as open or as abandoned. */
function endOf(entry: Entry, instant: (field: Field) => number | undefined, isWhole: boolean) {
  const state = textOf(entry.state)?.normalize("NFKC").toLowerCase() ?? "";
  const [isMerged, isClosed] = [MERGED.test(state), CLOSED.test(state)];
  const closedAt = instant("closedAt");
  const mergedAt = instant("mergedAt") ?? (isMerged ? closedAt : undefined);
  if (mergedAt !== undefined) return { mergedAt, closedAt: mergedAt };
  if (/^(open|opened|draft)$/.test(state)) return { isOpen: true };
  if (closedAt !== undefined) {
    if ("mergedAt" in entry || isClosed) return { closedAt };
    throw new UserError(
      "it is closed, and nothing says whether it merged: add mergedAt, or the state merged or closed",
    );
  }
  if (isWhole && (isMerged || isClosed)) {
    throw new UserError(`it is ${state}, and has no ${isMerged ? "mergedAt" : "closedAt"}`);
  }
  if (isWhole && !UNDER_WAY.test(state)) {
    throw new UserError(
      `it has no end, and its state ${quoted(state)} is not known: add mergedAt or closedAt, or the state open`,
    );
  }
  return { isOpen: "closedAt" in entry };
}

/** Throws a `UserError` that says what is wrong with the entry. */
export function patchOf(entry: Entry, reading: Reading): ChangePatch {
  const read: Read = (field, convert) => {
    try {
      return ifGiven(entry[field], convert);
    } catch (error) {
      throw isUserError(error) ? new UserError(`${field}: ${error.message}`) : error;
    }
  };
  const instant = (field: Field) =>
    read(field, (value) => {
      const at = reading.readInstant(value, field);
      if (at > (reading.now ?? at) + MOST_AHEAD)
        throw new UserError(`${isoOf(at)} is in the future`);
      return at;
    });
  const minutes = (field: Field) =>
    read(field, (value) => minutesOf(value, reading.mayUseDecimalComma));

  const identity = identityOf(entry, read, reading.repo);
  const createdAt = instant("createdAt");
  const end = endOf(entry, instant, createdAt !== undefined);
  if ((end.closedAt ?? Infinity) < (createdAt ?? 0))
    throw new UserError("it ends before it was created");
  const title = textOf(entry.title);
  const incidentAt = instant("incidentAt");
  if (incidentAt === undefined && textOf(entry.incident) && "incidentAt" in entry) {
    throw new UserError("its incident has no date");
  }
  const hasReviewTimes = "firstReviewAt" in entry || "approvedAt" in entry;
  const listed = read("reviews", (value) => lists.reviewsOf(value, reading.readInstant));
  const reviewers = lists.namesOf(entry.reviewers) ?? [];
  const additions = read("additions", countOf);
  const deletions = read("deletions", (value) => countOf(String(value).replace(/^[-−]/, "")));
  const { agentSignals, reverts } = readWording({
    repo: identity.repo,
    title,
    body: ifGiven(entry.body, String),
    commits: lists.commitTexts(entry.commits),
  });
  // Spelled out, because a spread makes so wide an object several times slower to build.
  return defined({
    repo: identity.repo,
    number: identity.number,
    url: identity.url,
    mergedAt: end.mergedAt,
    closedAt: end.closedAt,
    isOpen: end.isOpen,
    agentSignals,
    reverts,
    title,
    author: accountOf(entry.author),
    createdAt,
    readyAt: instant("readyAt"),
    updatedAt: instant("updatedAt"),
    isDraft: read("isDraft", readSwitch) ?? (/^draft$/i.test(String(entry.state)) || undefined),
    headBranch: textOf(entry.headRefName, "ref"),
    baseBranch: textOf(entry.baseRefName, "ref"),
    mergeCommit: end.mergedAt === undefined ? undefined : commitIdOf(entry.mergeCommit),
    additions: additions ?? (deletions === undefined ? read("lines", countOf) : undefined),
    deletions,
    changedFiles: read("changedFiles", countOf),
    files: read("files", lists.filesOf),
    commits: read("commits", (value) => lists.commitsOf(value, reading.readInstant)),
    reviews:
      listed ??
      (hasReviewTimes
        ? lists.reviewsFromTimes(reviewers, instant("firstReviewAt"), instant("approvedAt"))
        : undefined),
    reviewsFromTimes: (hasReviewTimes && !listed) || undefined,
    requestedReviewers: lists.namesOf(entry.reviewRequests),
    labels: lists.namesOf(entry.labels),
    reviewMinutes: minutes("reviewMinutes"),
    reworkMinutes: minutes("reworkMinutes"),
    authorMinutes: minutes("authorMinutes"),
    incidents:
      incidentAt === undefined
        ? read("incidents", (value) => lists.incidentsOf(value, reading.readInstant))
        : [{ at: incidentAt, label: textOf(entry.incident) }],
  });
}
