import { join } from "node:path";
import { logsOf, writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { scratchLocation, testedDialects } from "../lib/store/scratch";
import { DAY } from "../lib/time/zone";
import { scratchMachine } from "../scripts/product";
import { PASSWORD, teamAt } from "../scripts/team";
import { test as base, expect, expectAccessible } from "./support/fixtures";
import { startRelay } from "./support/relay";

const hasPostgres = testedDialects().includes("postgres");
const at = Date.now() - 10 * DAY;

const test = base.extend({
  /** Makes machines, and removes them afterwards. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  newMachine: async ({}, use) => {
    const machines = [];
    await use((env, ...logs) => {
      const machine = scratchMachine(env);
      machines.push(machine);
      for (const { files } of logs) writeLogs(join(machine.home, ".claude/projects"), files);
      return machine;
    });
    await Promise.all(machines.map((machine) => machine.remove()));
  },
  /** What servers need to share one store: PostgreSQL where there is one, else a SQLite file. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  shared: async ({}, use) => {
    const { location, remove } = await scratchLocation(hasPostgres ? "postgres" : "sqlite");
    await use(
      hasPostgres ? { OUTLAY_DATABASE_URL: location } : { OUTLAY_HOME: join(location, "..") },
    );
    await remove();
  },
});

async function expectTotal(url, cookie, query, ...logs) {
  const { billed } = logsOf(logs.map((each) => ({ ...each, files: () => [] })));
  const total = async () =>
    (await (await fetch(`${url}/api/report?${query}`, { headers: { cookie } })).json()).total;
  await expect.poll(total).toMatchObject(billed);
}

async function signIn(page, name) {
  await page.getByLabel("Email address").fill(`${name}@example.com`);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("button", { name: "Sign out" })).toBeVisible();
  return page.getByRole("navigation", { name: "Pages" }).getByRole("link");
}

test("two servers take pushes from two homes, one is killed, and each role finds the exact totals", async ({
  shared,
  newMachine,
  page,
}) => {
  const servers = await Promise.all(
    [1, 2].map(() => newMachine(shared).serve("serve", "--accounts")),
  );
  const [doomed, { url }] = servers;
  const team = await teamAt(doomed);
  await team.join("finance", "finance");
  const logs = {
    ann: generateClaudeLogs({ runs: 45, seed: 1, at }),
    bob: generateClaudeLogs({ runs: 45, seed: 2, at }),
  };
  const homes = [];
  for (const name of ["ann", "bob"]) {
    homes.push(
      newMachine({ OUTLAY_TOKEN: await team.tokenOf(await team.join(name, "member")) }, logs[name]),
    );
  }

  let requests = 0;
  const balancer = await startRelay(
    () => new URL(doomed.child.killed ? url : doomed.url),
    (text) => text.includes("POST /api/push") && ++requests === 3 && doomed.stop("SIGKILL"),
  );
  const pushes = await Promise.all(
    homes.map((home) => home.run("push", `http://${balancer.host}`)),
  );
  expect(pushes).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(pushes.map(({ stderr }) => stderr).join()).toContain("Trying again");
  await expectTotal(url, team.admin, "person=ann", logs.ann);
  await expectTotal(url, team.admin, "", logs.ann, logs.bob);
  expect(await homes[0].json("push", url)).toMatchObject({ person: "ann", batches: 0 });

  const { usd } = (await homes[0].json("report")).total;
  const cost = page.locator('[data-stat="Cost"]');
  const dollars = async () =>
    Number(/\$([\d,.]+)/.exec(await cost.innerText())[1].replaceAll(",", ""));
  for (const [name, offered, withheld] of [
    ["admin", "Team", "nothing"],
    ["ann", "Runs", "Team"],
    ["finance", "Finance", "Runs"],
  ]) {
    await page.goto(`${url}/spend?person=ann`);
    const pages = await signIn(page, name);
    await expect(pages.filter({ hasText: offered })).toBeVisible();
    await expect(pages.filter({ hasText: withheld })).toHaveCount(0);
    expect(Math.abs((await dollars()) - usd)).toBeLessThan(1);
    await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
    expect((await page.request.get(`${url}/api/runs`)).status()).toBe(
      name === "finance" ? 403 : 200,
    );
    await page.getByRole("button", { name: "Sign out" }).click();
    await page.waitForURL(`${url}/`);
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  }

  const { code, stderr } = await servers[1].stop();
  expect(code).toBe(0);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("stopping");
});

test("a push outlasts the database going away in the middle of a write", async ({
  shared,
  newMachine,
}) => {
  test.skip(!hasPostgres, "OUTLAY_TEST_DATABASE_URL names no PostgreSQL");
  const database = new URL(shared.OUTLAY_DATABASE_URL);
  let writes = 0;
  let isAway = false;
  const network = await startRelay(
    () => (isAway ? undefined : database),
    (text) => {
      if (!text.includes('INSERT INTO "Evidence"') || ++writes !== 2) return;
      isAway = true;
      network.cut();
    },
  );
  const relayed = Object.assign(new URL(database), { host: network.host }).href;
  const server = await newMachine({ OUTLAY_DATABASE_URL: relayed }).serve("serve", "--accounts");
  const team = await teamAt(server);
  const logs = generateClaudeLogs({ runs: 45, at });
  const push = newMachine({ OUTLAY_TOKEN: await team.tokenOf(team.admin) }, logs).start(
    "push",
    server.url,
  );

  await expect.poll(() => push.output.stderr).toContain("Trying again");
  expect((await fetch(`${server.url}/api/health`)).status).toBe(503);
  isAway = false;
  expect((await push.ended).code).toBe(0);
  await expectTotal(server.url, team.admin, "", logs);
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

test("from the printed link to a member who follows their logs and leaves out a project", async ({
  newMachine,
  page,
}) => {
  const server = await newMachine({}).serve("serve", "--accounts");
  const chooseAndSubmit = async () => {
    await page.getByLabel("New password").fill(PASSWORD);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Create the account" }).click();
  };
  await page.goto(await server.printed(/http\S+\/join#\S+/));
  await page.getByLabel("Email address").fill("admin@example.com");
  await page.getByLabel("Name").fill("admin");
  await chooseAndSubmit();
  await page.getByRole("link", { name: "Team", exact: true }).click();
  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByRole("dialog").getByLabel("Email address").fill("ann@example.com");
  await page.getByRole("button", { name: "Create link" }).click();
  const invitation = await page.getByRole("dialog").locator("pre").innerText();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("table", { name: "Audit log" })).toContainText(
    "Email: ann@example.com; Role: member",
  );
  await expectAccessible(page);

  await page.goto(invitation);
  await chooseAndSubmit();
  await page.getByRole("link", { name: "Account" }).click();
  await page.getByRole("button", { name: "New token" }).click();
  await page.getByLabel("Label").fill("Laptop");
  await page.getByRole("button", { name: "Create token" }).click();
  const [token] = /outlay_\S+/.exec(await page.getByRole("dialog").locator("pre").innerText());
  await page.keyboard.press("Escape");
  await expectAccessible(page);

  const [first, second] = [1, 2].map((seed) => generateClaudeLogs({ runs: 1, seed, at }));
  const home = newMachine(
    { OUTLAY_TOKEN: token },
    first,
    generateClaudeLogs({ runs: 1, seed: 3, at, folder: "/work/private" }),
  );
  expect(await home.run("push", server.url, "--exclude", "privat")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("private"),
  });
  const { stdout } = await home.run("push", server.url, "--exclude", "private", "--dry-run");
  expect(stdout).not.toContain("private");
  expect(await home.json("push", server.url, "--exclude", "private")).toMatchObject({
    batches: stdout.trim().split("\n").length,
  });

  const following = home.start("push", server.url, "--follow");
  await following.printed(/nothing new/);
  await home.json("push", server.url, "--exclude", "later*");
  const later = generateClaudeLogs({ runs: 1, seed: 4, at, folder: "/work/later" });
  writeLogs(join(home.home, ".claude/projects"), later.files);
  writeLogs(join(home.home, ".claude/projects"), second.files);
  const [{ name, value }] = await page.context().cookies(server.url);
  await expectTotal(server.url, `${name}=${value}`, "", first, second);

  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("None yet.")).toBeVisible();
  expect(await home.run("push", server.url)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("revoked"),
  });
});

test("a push that is following fills the gap that a restore leaves", async ({ newMachine }) => {
  const host = newMachine({});
  const server = await host.serve("serve", "--accounts");
  const team = await teamAt(server);
  const token = await team.tokenOf(team.admin);
  await host.run("backup", "before.gz");

  const logs = generateClaudeLogs({ runs: 2, at });
  const hurried = "const{now}=Date,start=now();Date.now=()=>start+(now()-start)*200";
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hurried)}`;
  const following = newMachine({ OUTLAY_TOKEN: token, NODE_OPTIONS }, logs).start(
    "push",
    server.url,
    "--follow",
  );
  await following.printed(/call/);
  await server.stop();
  expect(await host.run("restore", "before.gz", "--replace")).toMatchObject({ code: 0 });
  const calls = async () => (await host.json("report")).total.calls;
  expect(await calls()).toBe(0);

  const { port } = new URL(server.url);
  host.start("serve", "--accounts", "--port", port);
  await expect.poll(calls).toBe(logs.billed.calls);
});
