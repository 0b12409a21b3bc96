import { messageOf, UserError } from "@/lib/errors/user-error";
import { type Patience, patiently, requestSignal, Setback, throttled } from "../patience";

export interface Page<Body> {
  body: Body;
  next?: string;
  total?: number;
}

type Query = Record<string, string | undefined>;

function refuse({ status, headers }: Response): never {
  if (status === 429) throw throttled((name) => headers.get(name) ?? undefined);
  if (status >= 500) throw new Setback(`it answered ${status}`);
  if (status === 401) throw new UserError("GitLab refused the token. It may have expired.");
  if (status === 404)
    throw new UserError("GitLab has no such project that the token may read", "not-found");
  throw new UserError(`GitLab answered ${status}. The token needs the read_api scope.`);
}

/** Reads under one project's address in the REST API. */
export function gitlabClient(api: string, token: string, repo: string, patience: Patience) {
  const failed = (error: Error) => {
    throw new Setback(messageOf(error.cause ?? error).slice(0, 100));
  };

  function get<Body>(path: string, query: Query = {}): Promise<Page<Body>> {
    const url = new URL(`${api}/projects/${encodeURIComponent(repo)}${path}`);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    return patiently("GitLab", patience, async () => {
      // Unlike PRIVATE-TOKEN, this header is dropped on a redirect to another host.
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(url, { headers, signal: requestSignal(patience) }).catch(failed);
      if (!response.ok) refuse(response);
      return {
        body: await response.json().catch(failed),
        next: response.headers.get("x-next-page") || undefined,
        total: Number(response.headers.get("x-total")) || undefined,
      };
    });
  }

  async function all<Item>(path: string, perPage: number): Promise<Item[]> {
    const items: Item[] = [];
    for (let page: string | undefined = "1"; page;) {
      const { body, next }: Page<Item[]> = await get(path, { page, per_page: String(perPage) });
      items.push(...body);
      page = next;
    }
    return items;
  }

  return { get, all };
}
