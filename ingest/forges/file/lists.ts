import type { Change, ChangedFile, Incident, Review } from "@/lib/changes/change";
import { UserError } from "@/lib/errors/user-error";
import { accountOf, commitIdOf, countOf, ifGiven, listOf, pick, textOf } from "./values";

export type ReadInstant = (value: unknown) => number;

const REVIEW_STATES = new Map<string, Review["state"]>([
  ["approved", "approved"],
  ["changesrequested", "changes-requested"],
  ["commented", "commented"],
  ["dismissed", "dismissed"],
]);

/** A cell such as "3" counts things, and does not list them. */
function unlessCount(value: unknown): unknown[] | undefined {
  return typeof value === "string" && /^\d{1,5}$/.test(value) ? undefined : listOf(value);
}

export function filesOf(value: unknown): ChangedFile[] | undefined {
  return unlessCount(value)?.flatMap((file) => {
    const path = textOf(file, "path", "filename")?.replaceAll("\\", "/");
    const additions = ifGiven(pick(file, "additions"), countOf);
    const deletions = ifGiven(pick(file, "deletions"), countOf);
    return path ? [{ path, additions, deletions }] : [];
  });
}

export function commitsOf(value: unknown, readInstant: ReadInstant): Change["commits"] {
  return unlessCount(value)?.flatMap((node) => {
    const commit = pick(node, "commit") ?? node;
    const id = commitIdOf(commit);
    return id ? [{ id, at: ifGiven(pick(commit, "committedDate"), readInstant) }] : [];
  });
}

/** Each commit's message and authors, to be searched for marks of an agent. */
export function commitTexts(value: unknown): string[] | undefined {
  return unlessCount(value)?.map((node) => {
    const commit = pick(node, "commit") ?? node;
    const authors = JSON.stringify(pick(commit, "authors", "author") ?? "");
    return `${pick(commit, "message", "messageBody") ?? ""}\n${authors}`;
  });
}

/** A pending review has not been sent, and is left out. */
export function reviewsOf(value: unknown, readInstant: ReadInstant): Review[] | undefined {
  return unlessCount(value)?.flatMap((review) => {
    const written = textOf(pick(review, "state")) ?? "";
    const word = written
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^a-z]/g, "");
    if (word === "pending") return [];
    const state = REVIEW_STATES.get(word);
    const at = ifGiven(pick(review, "submittedAt", "submitted_at"), readInstant);
    if (!state || at === undefined) {
      throw new UserError("each needs a submittedAt, and a state such as APPROVED or COMMENTED");
    }
    const author = accountOf(pick(review, "author", "user")) ?? { login: "ghost" };
    return [{ author, state, at, commit: commitIdOf(pick(review, "commit", "commit_id")) }];
  });
}

/** The reviews that a table's few columns stand for. */
export function reviewsFromTimes(logins: string[], firstAt?: number, approvedAt?: number) {
  if (firstAt === undefined && approvedAt === undefined) return [];
  const authors = (logins.length > 0 ? logins : [""]).map((login) => ({ login }));
  return authors.flatMap((author): Review[] => [
    ...(firstAt === undefined || firstAt === approvedAt
      ? []
      : [{ author, state: "commented" as const, at: firstAt }]),
    ...(approvedAt === undefined ? [] : [{ author, state: "approved" as const, at: approvedAt }]),
  ]);
}

export function incidentsOf(value: unknown, readInstant: ReadInstant): Incident[] | undefined {
  return unlessCount(value)?.map((incident) => ({
    at: readInstant(pick(incident, "at") ?? incident),
    label: textOf(pick(incident, "label")),
  }));
}

export function namesOf(value: unknown): string[] | undefined {
  return listOf(value)?.flatMap((item) => textOf(item, "login", "name", "title") ?? []);
}
