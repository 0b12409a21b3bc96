import { Octokit } from "@octokit/core";
import { messageOf, UserError } from "@/lib/errors/user-error";
import { type Patience, requestSignal, Setback, throttled } from "../patience";

interface GraphqlError {
  type?: string;
  message: string;
}

/** What Octokit throws: a GraphQL answer with errors, or a failed request. */
interface Failure {
  status?: number;
  headers?: Record<string, unknown>;
  response?: { headers?: Record<string, unknown> };
  errors?: GraphqlError[];
  data?: unknown;
}

export interface Answer<Data> {
  data: Data;
  /** With any of these, parts of the data are null. */
  errors: GraphqlError[];
}

export type Ask = <Data>(query: string, variables: object) => Promise<Answer<Data>>;

const RATE_LIMIT = /rate.?limit|abuse detection/i;

/** The data that came with errors, where there is some. Otherwise it throws what went wrong. */
function salvage<Data>(failure: Failure & Error, repo: string): Answer<Data> {
  const { status, errors = [], data } = failure;
  const headers = failure.headers ?? failure.response?.headers ?? {};
  const reason = errors[0]?.message ?? messageOf(failure).slice(0, 200);
  const isLimit = errors.some(({ type }) => RATE_LIMIT.test(type ?? "")) || RATE_LIMIT.test(reason);
  if (isLimit || status === 429 || (status === 403 && headers["retry-after"])) {
    throw throttled((name) => headers[name]);
  }
  if (status === 401) throw new UserError("GitHub refused the token. It may have expired.");
  if (status === 404) throw new UserError("No GitHub API answers at this address");
  if (status && status >= 400 && status < 500) throw new UserError(`GitHub refused: ${reason}`);
  if (errors[0]?.type === "NOT_FOUND" && /repository/i.test(reason)) {
    throw new UserError(`GitHub has no repo ${repo} that the token may read`, "not-found");
  }
  if (data) return { data: data as Data, errors };
  throw new Setback(status ? `it answered ${status} (${reason.split("\n")[0]})` : reason);
}

export function githubClient(
  baseUrl: string,
  token: string,
  repo: string,
  patience: Patience,
): Ask {
  const octokit = new Octokit({ baseUrl, auth: token, userAgent: "outlay" });
  return async <Data>(query: string, variables: object) => {
    const request = { signal: requestSignal(patience) };
    const answer = await octokit.graphql<Data>(query, { ...variables, request }).then(
      (data) => ({ data, errors: [] }),
      (failure) => salvage<Data>(failure, repo),
    );
    if (!answer.data) throw new Setback("its answer was empty or cut short");
    return answer;
  };
}
