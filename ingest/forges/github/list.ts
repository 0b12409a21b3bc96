import type { ChangePatch } from "@/lib/changes/merge";
import { isUserError } from "@/lib/errors/user-error";
import type { ListChanges } from "../passes";
import { type Patience, patiently, Setback } from "../patience";
import { type Answer, type Ask, githubClient } from "./client";
import { patchOfPullRequest } from "./patch";
import {
  type Connection,
  LIST_NAMES,
  PULL_REQUESTS,
  type PullRequest,
  restOfList,
} from "./queries";

const FULL_PAGE = 25;

interface Listing {
  repository: {
    defaultBranchRef: { name: string } | null;
    pullRequests: Connection<PullRequest> | null;
  } | null;
}

/** No smaller page cures a field that the token may not read. */
const mayPass = ({ errors }: Answer<unknown>) => errors.find(({ type }) => type !== "FORBIDDEN");

/** Follows each list past its first hundred. */
async function complete(ask: Ask, pull: PullRequest, patience: Patience): Promise<void> {
  for (const name of LIST_NAMES) {
    const list: Connection<object> | null = pull[name];
    while (list?.pageInfo.hasNextPage) {
      const variables = { id: pull.id, after: list.pageInfo.endCursor };
      const more = await patiently("GitHub", patience, async () => {
        const answer = await ask<{ node: PullRequest | null }>(restOfList(name), variables);
        const page = answer.data.node?.[name];
        if (page?.nodes && !mayPass(answer)) return page;
        throw new Setback(`the ${name} of #${pull.number} came incomplete`);
      });
      list.nodes?.push(...(more.nodes ?? []));
      list.pageInfo = more.pageInfo;
    }
  }
}

export function githubLister(
  api: string,
  token: string,
  repo: string,
  patience: Patience,
): ListChanges {
  const ask = githubClient(api, token, repo, patience);
  const [owner, name] = repo.split("/");
  let size = FULL_PAGE;

  /** A heavy page times out or comes in part, so it is halved. A single change is taken as it comes. */
  async function readPage(variables: object, failures: number) {
    if (failures > 0) size = Math.max(1, Math.floor(size / 2));
    const answer = await ask<Listing>(PULL_REQUESTS, { owner, name, size, ...variables });
    const { pullRequests: page, defaultBranchRef } = answer.data.repository ?? {};
    const error = mayPass(answer);
    if (!page?.nodes || (error && (size > 1 || failures < 2))) {
      throw new Setback(answer.errors[0]?.message ?? "its answer had no pull requests");
    }
    if (failures === 0) size = Math.min(FULL_PAGE, size + Math.ceil(size / 4));
    const warnings = answer.errors
      .slice(0, 1)
      .map(({ message }) => `GitHub left something out: ${message}`);
    return { ...page, nodes: page.nodes, defaultBranch: defaultBranchRef?.name, warnings };
  }

  return async ({ after, onlyOpen, updatedSince }) => {
    const variables = { after, states: onlyOpen ? ["OPEN"] : undefined };
    const page = await patiently("GitHub", patience, (failures) => readPage(variables, failures));
    const { pageInfo, totalCount, defaultBranch, warnings } = page;
    const pulls = page.nodes.filter((pull) => pull !== null);
    const wanted = pulls.filter((pull) => Date.parse(pull.updatedAt) >= updatedSince);
    const patches: ChangePatch[] = [];
    for (const pull of wanted) {
      await complete(ask, pull, patience);
      try {
        patches.push(patchOfPullRequest(pull, repo));
      } catch (error) {
        if (!isUserError(error)) throw error;
        warnings.push(`#${pull.number} is left out: ${error.message}`);
      }
    }
    const goesOn = pageInfo.hasNextPage && wanted.length === pulls.length;
    const next = (goesOn && pageInfo.endCursor) || undefined;
    return { patches, next, total: totalCount, defaultBranch, warnings };
  };
}
