import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { apiOf, tokenFor } from "./hosts";
import { locate } from "./locate";

// Nothing here makes a request: addresses are only worked out.
beforeEach(() => {
  vi.stubEnv("GH_HOST", "");
  vi.stubEnv("GITLAB_HOST", "code.example.com/gitlab");
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Example/Service", "https://api.github.com", "example/service"],
  ["github.com/example/service", "https://api.github.com", "example/service"],
  [
    "https://name:secret@github.com/example/service/pulls?q=x",
    "https://api.github.com",
    "example/service",
  ],
  [
    "git@github.example.com:example/service.git",
    "https://github.example.com/api/v3",
    "example/service",
  ],
  ["https://example.ghe.com/example/service", "https://api.example.ghe.com", "example/service"],
  ["https://gitlab.com/a/b/c.git", "https://gitlab.com/api/v4", "a/b/c"],
  [
    "https://code.example.com/gitlab/a/b/-/tree/main",
    "https://code.example.com/gitlab/api/v4",
    "a/b",
  ],
])("%s", async (typed, api, repo) => {
  const location = await locate(typed, {});
  expect([apiOf(location.kind, location.address), location.repo]).toEqual([api, repo]);
});

test("what cannot be placed is refused", async () => {
  await expect(locate("https://git.example.com/a/b", {})).rejects.toThrow("--forge");
  await expect(locate("./no/such/folder", {})).rejects.toThrow("folder of a clone");
  await expect(tokenFor("gitlab", "http://code.example.com")).rejects.toThrow(
    "never sent unencrypted",
  );
});
