import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { aChange, hour } from "@/lib/changes/testing";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import notify from "./gate-notify";

async function startWebhook() {
  const hook = { status: 200, posts: [] as unknown[] };
  const server = createServer(async (request, response) => {
    hook.posts.push(await json(request));
    response.writeHead(hook.status, { connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv(
    "OUTLAY_GATE_WEBHOOK",
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/secret`,
  );
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  return hook;
}

describeStores("the webhook", (open) => {
  /** One change is overdue from hour 48 until it merges at hour 60. */
  async function watched() {
    const store = await open();
    await writeChanges(store, [aChange({ reviews: [], mergedAt: hour(60) })], { now: hour(70) });
    const context = await readContext(store);
    return (hours: number) => notify.run({ ...context, now: hour(hours) }, {});
  }

  test("fires once for each change of state, however many check at once", async () => {
    const [hook, check] = [await startWebhook(), await watched()];
    for (const hours of [1, 2, 50, 51, 61, 62, 99]) await Promise.all([check(hours), check(hours)]);
    expect(hook.posts).toMatchObject([
      { decision: "pause", text: expect.stringContaining("Review 1 overdue change.") },
      { decision: "go" },
      { decision: "unknown", text: expect.stringContaining("29 h old") },
    ]);
  });

  test("tries a refused post again, and keeps its address out of the message", async () => {
    const [hook, check] = [await startWebhook(), await watched()];
    hook.status = 500;
    await expect(check(50)).rejects.toThrow(
      /^The webhook answered 500\. The next check tries again\.$/,
    );
    hook.status = 200;
    expect((await check(51)).posted).toEqual([{ repo: "example/service", decision: "pause" }]);
  });
});
