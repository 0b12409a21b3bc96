import { afterEach, expect, test, vi } from "vitest";
import { describeStores } from "@/lib/store/testing";
import { DAY, MINUTE } from "@/lib/time/zone";
import { PASSWORD, testApi, testTeam } from "../testing";
import { firstAdminLink } from "./first-admin";

const email = "ann@example.com";
const later = (milliseconds) =>
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + milliseconds });
afterEach(() => vi.useRealTimers());

describeStores("accounts", (open) => {
  test("there is one first admin, however many links were printed", async () => {
    const store = await open();
    const spare = await firstAdminLink(store);
    const { follow } = await testTeam(store);
    expect((await follow(spare, { email, name: "ann" })).status).toBe(404);
    expect(await firstAdminLink(store)).toBeUndefined();
  });

  test("an invitation works once, for its own address and role, and expires", async () => {
    const { ask, admin, follow } = await testTeam(await open());
    const { path } = (await ask("POST team/invite", admin, { email: " Ann@Example.com" })).body;
    expect((await follow(path, { password: "short" })).body.error).toContain("12 characters");
    const { signedIn } = await follow(path, { email: "other@example.com", role: "admin" });
    expect((await ask("GET session", signedIn)).body.account).toMatchObject({
      email,
      role: "member",
    });
    expect((await follow(path)).status).toBe(404);
    expect(
      (await ask("POST team/invite", admin, { email: "b@example.com", name: "ADMIN" })).status,
    ).toBe(409);

    const slow = (await ask("POST team/invite", admin, { email: "c@example.com" })).body;
    later(8 * DAY);
    expect((await follow(slow.path)).status).toBe(404);
  });

  test("a sign-in holds on every server, until it ends or expires", async () => {
    const store = await open();
    const { ask, join, admin } = await testTeam(store);
    const ann = await join("ann", "member");
    const askOther = await testApi(store, { accounts: true });
    expect((await askOther("GET report", ann)).status).toBe(200);
    await askOther("POST sign-out", ann);
    expect((await ask("GET report", ann)).status).toBe(401);
    later(15 * DAY);
    expect((await ask("GET report", admin)).status).toBe(401);
  });

  test("ten wrong passwords, even at once, stop sign-in for a while", async () => {
    const { ask, join } = await testTeam(await open());
    await join("ann", "member");
    const signIn = async (password) => (await ask("POST sign-in", {}, { email, password })).status;
    const statuses = await Promise.all(Array.from({ length: 12 }, () => signIn("wrong")));
    expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
    expect(await signIn(PASSWORD)).toBe(429);
    later(16 * MINUTE);
    expect(await signIn(PASSWORD)).toBe(200);
  });

  test("a stranger's wrong passwords do not lock out a browser that has signed in before", async () => {
    const { ask, join } = await testTeam(await open());
    await join("ann", "member");
    const signIn = (browser, password, who = email) =>
      ask("POST sign-in", browser, { email: who, password });
    const browserOf = ({ headers }) => ({
      cookie: headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; "),
    });
    const guess = (browser) => Promise.all(Array.from({ length: 10 }, () => signIn(browser, "no")));
    const anns = browserOf(await signIn({}, PASSWORD));
    const colleagues = browserOf(await signIn({}, PASSWORD, "admin@example.com"));

    await guess(colleagues);
    expect((await signIn(anns, PASSWORD)).status).toBe(200);
    expect((await signIn(colleagues, PASSWORD)).status).toBe(429);

    const password = "another long password";
    const renewed = browserOf(await ask("POST password", anns, { current: PASSWORD, password }));
    expect((await signIn(anns, password)).status).toBe(429);
    expect((await signIn(renewed, password)).status).toBe(200);
    await guess(renewed);
    expect((await signIn(renewed, password)).status).toBe(429);
  });

  test("a reset or a new password ends the old one and its sign-ins", async () => {
    const { ask, admin, join, follow } = await testTeam(await open());
    const first = await join("ann", "member");
    const { path } = (await ask("POST team/reset", admin, { email })).body;
    expect((await ask("GET report", first)).status).toBe(401);
    expect((await ask("POST sign-in", {}, { email, password: PASSWORD })).status).toBe(401);

    const second = (await follow(path)).signedIn;
    const password = "another long password";
    expect(await ask("POST password", second, { current: "wrong", password })).toMatchObject({
      status: 401,
      body: { error: "The current password is wrong" },
    });
    const third = (await ask("POST password", second, { current: PASSWORD, password })).signedIn;
    expect((await ask("GET report", second)).status).toBe(401);
    expect((await ask("GET report", third)).status).toBe(200);
  });

  test("a token is kept as a hash, follows its owner's role, and can be revoked", async () => {
    const store = await open();
    const { ask, admin, join, tokenOf } = await testTeam(store);
    const [ann, bob] = [await join("ann", "member"), await join("bob", "member")];
    const token = await tokenOf(ann);
    const rows = [
      await store.sql.selectFrom("Token").selectAll().execute(),
      (await ask("GET team/audit", admin)).body,
    ];
    expect(JSON.stringify(rows)).not.toContain(token.authorization.slice(-20));

    const [{ id }] = (await ask("GET tokens", ann)).body.tokens;
    expect((await ask("GET tokens", bob)).body.tokens).toEqual([]);
    expect((await ask("POST tokens/revoke", bob, { id })).status).toBe(404);
    await ask("POST team/role", admin, { email, role: "finance" });
    expect((await ask("GET push", token)).status).toBe(403);
    await ask("POST tokens/revoke", ann, { id });
    expect((await ask("GET push", token)).status).toBe(401);

    const bobs = await tokenOf(bob);
    await ask("POST team/remove", admin, { email: "bob@example.com" });
    expect([(await ask("GET push", bobs)).status, (await ask("GET report", bob)).status]).toEqual([
      401, 401,
    ]);
  });

  test("the role of someone who is only invited is changed by inviting them again", async () => {
    const { ask, admin } = await testTeam(await open());
    const email = "new@example.com";
    await ask("POST team/invite", admin, { email, name: "new", role: "member" });
    const { body } = await ask("POST team/role", admin, { email, role: "finance" });
    expect(body.error).toMatch(/has not joined yet/);
    expect(
      (await ask("POST team/invite", admin, { email, name: "new", role: "finance" })).status,
    ).toBe(200);
  });

  test("the last admin stays one", async () => {
    const { ask, admin } = await testTeam(await open());
    const self = { email: "admin@example.com" };
    expect((await ask("POST team/role", admin, { ...self, role: "member" })).status).toBe(409);
    expect((await ask("POST team/remove", admin, self)).status).toBe(409);
  });

  test("the audit log has each change with who and when, and none that was refused", async () => {
    const { ask, admin } = await testTeam(await open());
    const before = Date.now();
    await ask("POST config/set", admin, { key: "cost.hourlyRate", value: 90 });
    await ask("POST config/set", admin, { key: "cost.hourlyRate", value: "dear" });
    const [newest, ...earlier] = (await ask("GET team/audit", admin)).body.entries;
    expect(earlier).toHaveLength(1);
    expect(newest).toMatchObject({
      who: "admin@example.com",
      detail: expect.stringMatching(/hourlyRate.*90/),
    });
    expect(Date.parse(newest.at)).toBeGreaterThanOrEqual(before);
  });
});
