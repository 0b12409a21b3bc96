import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { messageOf, UserError } from "@/lib/errors/user-error";
import { type Exposure, isDecodable, objectionTo, securityHeaders } from "./guard";
import { isDevelopment, loadPages } from "./pages";

export const USUAL_PORT = 4747;
const GRACE_MILLISECONDS = 10_000;
/** Asked every second, so they would drown the rest of the log. */
const POLLED = new Set(["/api/health", "/api/status"]);

async function bind(server: Server, host: string, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && port === undefined) return bind(server, host, 0);
    throw new UserError(
      isTaken
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}: ${messageOf(error)}`,
    );
  }
}

function refuse(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error }));
}

/** Stops taking requests, and gives those under way a while to end. */
async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Serves the dashboard. With no port given it takes the usual one, or else any that is free. */
export async function listen({
  host,
  port,
  log,
  ...exposure
}: Exposure & { host: string; port?: number; log: Logger }) {
  // An upload of gigabytes may take longer than Node's five minutes.
  const server = createServer({ requestTimeout: 3_600_000, keepAliveTimeout: 65_000 });
  const boundPort = await bind(server, host, port);
  const pages = loadPages(boundPort);
  const headers = securityHeaders(isDevelopment);
  server.on("request", async (request, response) => {
    const startedAt = performance.now();
    const [path = ""] = (request.url ?? "").split("?");
    response.once("close", () => {
      const milliseconds = Math.round(performance.now() - startedAt);
      log[POLLED.has(path) && response.statusCode < 400 ? "debug" : "info"](
        { method: request.method, path, status: response.statusCode, milliseconds },
        "request",
      );
    });
    response.setHeaders(headers);
    if (path.startsWith("/api/")) response.setHeader("cache-control", "no-store");
    const objection = objectionTo(request, exposure);
    if (objection) refuse(response, 403, objection);
    else if (!isDecodable(path)) refuse(response, 400, "The address has a broken % escape");
    else await (await pages)(request, response);
  });
  await pages.catch((error) => {
    server.close();
    throw error;
  });
  const shownHost = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  const url = `http://${shownHost.includes(":") ? `[${shownHost}]` : shownHost}:${boundPort}`;
  return { url, drain: () => drain(server) };
}
