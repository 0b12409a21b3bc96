/** The server's refusal, in its own words. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** A list becomes a repeated parameter, and what is absent is left out. */
export function withQuery(path: string, values: object = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    for (const each of [value].flat()) {
      if (each !== undefined && each !== null) query.append(name, String(each));
    }
  }
  const text = query.toString();
  return text ? `${path}?${text}` : path;
}

/** Resolves only to a successful response. */
export async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new ApiError("Outlay is not answering. Check that it is still running.", 0);
  });
  if (response.ok) return response;
  const body: { error?: string } = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? `The server answered ${response.status}.`, response.status);
}

export async function getJson<Result>(url: string, signal?: AbortSignal): Promise<Result> {
  return (await request(url, { signal })).json();
}

export async function postJson<Result>(url: string, body: unknown): Promise<Result> {
  const response = await request(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body ?? {}),
  });
  return response.json();
}
