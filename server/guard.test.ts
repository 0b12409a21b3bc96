import { expect, test } from "vitest";
import { isLoopback, objectionTo } from "./guard";

const ALONE = { accounts: false };
const TEAM = { accounts: true, publicUrl: new URL("https://outlay.example.com") };
const host = "127.0.0.1:4747";

test("knows loopback from what only looks like it", () => {
  expect(
    ["localhost", "127.0.0.1", "127.8.9.1", "::1", "[::1]"].filter((name) => !isLoopback(name)),
  ).toEqual([]);
  expect(
    ["0.0.0.0", "::", "192.0.2.1", "127.0.0.1.example.com", "localhost.example.com", ""].filter(
      isLoopback,
    ),
  ).toEqual([]);
});

test.each([
  ["a read", "GET", { host }, ALONE],
  ["a script's write", "POST", { host: "localhost:4747" }, ALONE],
  [
    "the page's own write",
    "POST",
    { host, origin: `http://${host}`, "sec-fetch-site": "same-origin" },
    ALONE,
  ],
  ["any name, with accounts", "GET", { host: "outlay.example.com" }, TEAM],
  [
    "a write through a proxy that rewrites the host",
    "POST",
    { host, origin: "https://outlay.example.com" },
    TEAM,
  ],
])("lets in %s", (_, method, headers, exposure) => {
  expect(objectionTo({ method, headers }, exposure)).toBeUndefined();
});

test.each([
  ["another site's name for this machine", "GET", { host: "example.com:4747" }, ALONE],
  ["a request with no host", "GET", {}, ALONE],
  ["another site's write", "POST", { host, origin: "https://example.com" }, ALONE],
  ["another port's write", "POST", { host, origin: "http://127.0.0.1:3000" }, ALONE],
  ["a sandboxed page's write", "POST", { host, origin: "null" }, ALONE],
  ["a write that hides its origin", "POST", { host, "sec-fetch-site": "cross-site" }, ALONE],
  [
    "a sibling site's write, with accounts",
    "POST",
    { host, origin: "https://wiki.example.com" },
    TEAM,
  ],
])("turns away %s", (_, method, headers, exposure) => {
  expect(objectionTo({ method, headers }, exposure)).toBeDefined();
});
