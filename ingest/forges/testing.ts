import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

export interface Asked {
  url: URL;
  body: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export const TOKEN = "token-for-tests";

/**
 * A forge on loopback, named in the environment with its token. Whatever is in `faults` answers
 * first, one request each.
 */
export async function loopbackForge(
  variables: [host: string, token: string],
  answer: (asked: Asked) => Reply,
) {
  const faults: (Reply | undefined)[] = [];
  const asked: Asked[] = [];
  const server = createServer(async (request, response) => {
    const each = { url: new URL(request.url ?? "", "http://127.0.0.1"), body: await text(request) };
    asked.push(each);
    const isKnown = request.headers.authorization?.endsWith(` ${TOKEN}`);
    const {
      status = 200,
      headers,
      body = {},
    } = isKnown ? (faults.shift() ?? answer(each)) : { status: 401 };
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  vi.stubEnv(variables[0], site);
  vi.stubEnv(variables[1], TOKEN);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  const waits: number[] = [];
  return {
    site,
    faults,
    asked,
    waits,
    wait: async (milliseconds: number) => waits.push(milliseconds),
  };
}
