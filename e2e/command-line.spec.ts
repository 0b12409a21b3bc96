import { statSync } from "node:fs";
import { join } from "node:path";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { scratchMachine } from "../scripts/product";
import { expect, test } from "./support/fixtures";

const logsAt = ({ home }, options) => {
  const logs = generateClaudeLogs({ runs: 1, ...options });
  writeLogs(join(home, ".claude/projects"), logs.files);
  return logs.billed.calls;
};

test("bare `outlay` imports, serves, follows the logs and stops cleanly", async ({ machine }) => {
  const first = logsAt(machine, { seed: 1 });
  const { url, stop } = await machine.serve("--no-open");
  const calls = async () => (await (await fetch(`${url}/api/report`)).json()).total.calls;
  expect(await calls()).toBe(first);
  const second = logsAt(machine, { seed: 2 });
  await expect.poll(calls).toBe(first + second);

  const foreign = await fetch(`${url}/api/config/set`, {
    method: "POST",
    headers: { origin: "https://example.com" },
  });
  expect(foreign.status).toBe(403);
  expect(await machine.run("serve", "--port", new URL(url).port)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
  expect(await stop("SIGINT")).toEqual({ code: 0, stdout: `Outlay is at ${url}\n`, stderr: "" });
});

test("a mistake exits with 2, and says what is wrong on stderr alone", async ({ machine }) => {
  for (const [words, reason] of [
    ["reprot", "Did you mean report"],
    ["report --since soon", "since: Use a day"],
    ["config import missing.yaml", "no such file"],
    ["restore missing.gz", "no such file"],
    ["restore .", "it is a folder"],
    ["backup nowhere/backup.gz", "no such file or folder"],
    ["push http://127.0.0.1:1", "OUTLAY_TOKEN"],
  ]) {
    expect(await machine.run(...words.split(" ")), words).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  }
});

test("a backup moves everything to another machine, and a deletion lasts while the logs remain", async ({
  machine,
}) => {
  const kept = logsAt(machine, { seed: 1 });
  logsAt(machine, { seed: 2, folder: "/work/private" });
  await machine.run("config", "set", "weights.output", "4");
  const report = await machine.json("report");
  const file = join(machine.home, "backup.gz");
  expect((await machine.run("backup", file)).code).toBe(0);
  expect((await machine.run("backup", file)).stderr).toContain("exists already");
  expect(statSync(file).mode & 0o077).toBe(0);

  const other = scratchMachine();
  expect((await other.run("restore", file)).code).toBe(0);
  expect(await other.json("report")).toEqual(report);
  await other.remove();

  expect(await machine.json("delete", "--project", "private", "--confirm")).toEqual({
    deleted: true,
    runs: 1,
  });
  expect((await machine.json("report")).total.calls).toBe(kept);
  await machine.run("ingest", ".claude");
  expect(await machine.json("report")).toEqual(report);
});

test("a filter's name that matches nothing is pointed out, and the rest is reported", async ({
  machine,
}) => {
  logsAt(machine, { seed: 1 });
  const { rows, total } = await machine.json("report", "--by", "project");
  const project = ["--project", rows[0].key];
  expect((await machine.run("report", ...project, "--tool", "Read")).stderr).toBe("");
  for (const command of ["report", "runs", "whatif"]) {
    expect(await machine.run(command, ...project, "--project", "typo")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(total.usd.toFixed(2)),
      stderr: 'No spend has the project "typo". To list them, run: outlay report --by project\n',
    });
  }
  expect((await machine.run("report", "--model", "opus")).stdout).toBe(
    "No calls match these filters.\n",
  );
});
