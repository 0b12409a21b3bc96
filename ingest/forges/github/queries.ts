const ACTOR = "author { __typename login }";
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

/** The lists of a pull request that can outgrow a page: their further arguments, and their fields. */
const LISTS = {
  files: ["", "path additions deletions"],
  commits: ["", "commit { oid committedDate message author { name email } }"],
  reviews: ["", `id state submittedAt ${ACTOR} commit { oid }`],
  timelineItems: [
    ", itemTypes: [READY_FOR_REVIEW_EVENT, CONVERT_TO_DRAFT_EVENT, HEAD_REF_FORCE_PUSHED_EVENT, REVIEW_DISMISSED_EVENT]",
    `__typename
    ... on ReadyForReviewEvent { createdAt }
    ... on ConvertToDraftEvent { createdAt }
    ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } }
    ... on ReviewDismissedEvent { previousReviewState review { id } }`,
  ],
} as const;
export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

function listField(name: ListName, after = ""): string {
  const [more, fields] = LISTS[name];
  return `${name}(first: 100${after}${more}) { ${PAGE_INFO} nodes { ${fields} } }`;
}

export const PULL_REQUESTS = `
query PullRequests($owner: String!, $name: String!, $size: Int!, $after: String, $states: [PullRequestState!]) {
  repository(owner: $owner, name: $name) {
    defaultBranchRef { name }
    pullRequests(first: $size, after: $after, states: $states, orderBy: { field: UPDATED_AT, direction: DESC }) {
      totalCount
      ${PAGE_INFO}
      nodes {
        id number url title body state isDraft ${ACTOR}
        createdAt updatedAt closedAt mergedAt
        headRefName baseRefName mergeCommit { oid }
        additions deletions changedFiles
        labels(first: 100) { nodes { name } }
        reviewRequests(first: 100) { nodes { requestedReviewer { ... on User { login } } } }
        ${LIST_NAMES.map((name) => listField(name)).join("\n")}
      }
    }
  }
}`;

export function restOfList(name: ListName): string {
  return `query RestOfList($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequest { ${listField(name, ", after: $after")} } }
}`;
}

export interface Connection<Node> {
  totalCount?: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (Node | null)[] | null;
}

export interface TimelineItem {
  __typename: string;
  createdAt?: string;
  beforeCommit?: { oid: string } | null;
  previousReviewState?: string;
  review?: { id: string } | null;
}

/** The fields that are read by name. The rest have the names of `gh pr list --json`. */
export interface PullRequest {
  id: string;
  number: number;
  updatedAt: string;
  reviewRequests: { nodes: ({ requestedReviewer: unknown } | null)[] | null } | null;
  files: Connection<object> | null;
  commits: Connection<object> | null;
  reviews: Connection<{ id: string; state: string }> | null;
  timelineItems: Connection<TimelineItem> | null;
}
