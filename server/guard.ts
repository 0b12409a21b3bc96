import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  const version = isIP(address);
  return version === 0
    ? host === "localhost"
    : LOOPBACK.check(address, version === 6 ? "ipv6" : "ipv4");
}

export interface Exposure {
  accounts: boolean;
  /** Where people reach the server, when that is through a proxy. */
  publicUrl?: URL;
}

/** Why a request is turned away before it reaches a page or a route, if it is. */
export function objectionTo(
  { method, headers }: Pick<IncomingMessage, "method" | "headers">,
  { accounts, publicUrl }: Exposure,
): string | undefined {
  const asked = URL.parse(`http://${headers.host ?? ""}`);
  // Without accounts, a site that points its own name at 127.0.0.1 could read everything.
  if (!asked || (!accounts && !isLoopback(asked.hostname))) {
    return "Without accounts, Outlay answers only to localhost. Start it with --accounts.";
  }
  if (method === "GET" || method === "HEAD") return undefined;
  const origin = headers.origin === undefined ? undefined : URL.parse(headers.origin);
  const isOurs =
    origin === undefined ||
    origin?.host === asked.host ||
    (origin !== null && origin.origin === publicUrl?.origin);
  const site = headers["sec-fetch-site"] ?? "none";
  if (isOurs && (site === "same-origin" || site === "none")) return undefined;
  return "Outlay takes no writes from another site. Behind a proxy, start it with --url.";
}

/** Next fails on a page whose path has a broken escape, such as `%E0`. */
export function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function securityHeaders(isDevelopment: boolean): Map<string, string> {
  const policy = [
    "default-src 'self'",
    // Next starts each prerendered page with inline scripts.
    `script-src 'self' 'unsafe-inline'${isDevelopment ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return new Map([
    ["content-security-policy", policy.join("; ")],
    ["x-content-type-options", "nosniff"],
    ["referrer-policy", "same-origin"],
    ["cross-origin-resource-policy", "same-origin"],
  ]);
}
