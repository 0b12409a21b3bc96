import { expect, test } from "vitest";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { describeStores } from "@/lib/store/testing";
import { testApi } from "../testing";

const logs = generateClaudeLogs({ runs: 2, model: "my-model" });
const log = logs.files.at(-1).text;

describeStores("the API", (open) => {
  test("imports an upload, and has the new figures once an action has answered", async () => {
    const ask = await testApi(await open());
    const { body } = await ask("POST ingest?person=someone", {}, log);
    expect(body.calls.added).toBeGreaterThan(0);
    expect((await ask("GET report?by=person")).body.rows).toMatchObject([
      { key: "someone", usd: 0 },
    ]);

    await ask("POST config/set", {}, { key: "prices.my-model", value: { input: 1, output: 5 } });
    expect((await ask("GET report")).body.total.usd).toBeGreaterThan(0);
  });

  test("tells an upload's progress a line at a time, and ends with the summary or the refusal", async () => {
    const ask = await testApi(await open());
    const linesOf = async (body) => {
      const { text } = await ask(
        "POST ingest?name=a.jsonl",
        { accept: "application/x-ndjson" },
        body,
      );
      return text
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    };
    const lines = await linesOf(log);
    expect(lines[0]).toHaveProperty("progress.stage");
    expect(lines.at(-1)).toHaveProperty("summary.files.read", 1);
    expect((await linesOf("a shopping list")).at(-1)).toEqual({
      status: 400,
      error: expect.stringContaining("a.jsonl"),
    });
  });

  test("gives a report as a CSV file", async () => {
    const ask = await testApi(await open());
    await ask("POST ingest?person=%3DZo%C3%AB", {}, log);
    const { headers, text } = await ask("GET report?by=person&format=csv");
    expect(headers.get("content-disposition")).toBe('attachment; filename="outlay-report.csv"');
    expect(text).toContain("'=Zoë");
  });

  test("refuses bad requests by name", async () => {
    const ask = await testApi(await open());
    const huge = { "content-length": String(5 * 2 ** 30) };
    for (const [route, headers, body, status, reason] of [
      ["GET nothing", {}, undefined, 404, "no GET /api/nothing"],
      ["GET constructor", {}, undefined, 404, "no GET"],
      ["GET config/set", {}, undefined, 404, "no GET"],
      ["GET report?rol=solo", {}, undefined, 400, "no parameter rol"],
      ["GET report?since=yesterday", {}, undefined, 400, "since: Use a day"],
      ["GET report?format=pdf", {}, undefined, 400, "json, csv"],
      ["POST config/set", {}, "{", 400, "not JSON"],
      ["POST config/set", huge, "{}", 413, "256 MiB"],
      ["POST ingest", huge, "{}", 413, "4 GiB"],
      ["POST push", {}, "", 409, "no accounts"],
    ]) {
      expect(await ask(route, headers, body), route).toMatchObject({
        status,
        body: { error: expect.stringContaining(reason) },
      });
    }
  });

  test("keeps a fault of its own to the log", async () => {
    const store = await open();
    const ask = await testApi(store);
    await store.write(({ sql }) => sql.schema.dropTable("RollUp").execute());
    const { status, text } = await ask("GET report");
    expect(status).toBe(500);
    expect(text).not.toContain("RollUp");
  });
});
