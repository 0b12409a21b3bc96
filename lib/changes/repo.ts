import * as z from "zod";

const REPO = /^[\w.-]+(\/[\w.~-]+)+$/;

/** Forges ignore case in names, so a repo is always held in lower case. */
export const repoName = z
  .string()
  .trim()
  .toLowerCase()
  .max(300)
  .regex(REPO, "Name a repo as owner/name");

const CHANGE_URL =
  /^https?:\/\/[^/]+\/(?:projects\/)?(.+?)\/(?:-\/)?(?:pulls?|merge_requests|pull-requests|pullrequest)\/(\d+)(?:[/?#]|$)/i;
const CHANGE_KEY = /^([^\s#!]+)\s*[#!](-?\d+)$/;

/** The change that a URL or `owner/name#12` names. */
export function parseReference(text: string): { repo: string; number: number } | undefined {
  const [, path, number] = CHANGE_URL.exec(text.trim()) ?? CHANGE_KEY.exec(text.trim()) ?? [];
  if (!path) return undefined;
  const repo = repoName.safeParse(path.replace(/\/(_git|repos)\//, "/"));
  return repo.success ? { repo: repo.data, number: Number(number) } : undefined;
}

export const LARGEST_NUMBER = 2 ** 31 - 1;

export const changeReference = z.string().transform((text, context) => {
  const reference = parseReference(text);
  if (reference && Math.abs(reference.number) <= LARGEST_NUMBER) return reference;
  context.addIssue("Name a change as owner/name#12, or by its URL");
  return z.NEVER;
});
