import type { ChangePatch } from "@/lib/changes/merge";
import { isUserError } from "@/lib/errors/user-error";
import type { ListChanges } from "../passes";
import type { Patience } from "../patience";
import { gitlabClient } from "./client";
import { type Details, type MergeRequest, patchOfMergeRequest } from "./patch";

const PAGE = "20";
/** Many versions answer 500 to a longer page of diffs. */
const DIFFS_PER_PAGE = 30;

export function gitlabLister(
  api: string,
  token: string,
  repo: string,
  patience: Patience,
): ListChanges {
  const { get, all } = gitlabClient(api, token, repo, patience);
  let defaultBranch: string | undefined;

  async function detailsOf({ iid }: MergeRequest, warnings: string[]): Promise<Details> {
    const read = <Name extends keyof Details>(name: Name, perPage: number) =>
      all(`/merge_requests/${iid}/${name}`, perPage).then(
        (items) => items as Details[Name],
        async (error) => {
          // One merge request whose diff always fails must not hold up the rest, but an outage must.
          const isLocal = isUserError(error) && (error.refusal === "not-found" || name === "diffs");
          if (!isLocal) throw error;
          await get("");
          warnings.push(`GitLab did not give the ${name} of !${iid}.`);
          return undefined;
        },
      );
    const [commits, notes, diffs] = await Promise.all([
      read("commits", 100),
      read("notes", 100),
      read("diffs", DIFFS_PER_PAGE),
    ]);
    return { commits, notes, diffs };
  }

  return async ({ after, onlyOpen, updatedSince }) => {
    defaultBranch ??= (await get<{ default_branch?: string }>("")).body.default_branch;
    const { body, next, total } = await get<MergeRequest[]>("/merge_requests", {
      state: onlyOpen ? "opened" : "all",
      order_by: "updated_at",
      sort: "desc",
      updated_after: updatedSince > 0 ? new Date(updatedSince).toISOString() : undefined,
      per_page: PAGE,
      page: after,
    });
    const warnings: string[] = [];
    const patches: ChangePatch[] = [];
    for (const request of body) {
      patches.push(patchOfMergeRequest(request, await detailsOf(request, warnings), repo));
    }
    return { patches, next, total, defaultBranch, warnings };
  };
}
