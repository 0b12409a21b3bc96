import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { describeField } from "@/cli/frame/field";
import { SAMPLE_TASK } from "@/demo/agent/runs";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { importGenerated } from "@/demo/import-generated";
import { actions } from "@/lib/actions";
import { reports } from "@/lib/reports";
import { describeStores } from "@/lib/store/testing";
import { DAY } from "@/lib/time/zone";
import { testTeam } from "../testing";
import { routes } from "./routes";

// Who may do what is written out here, so that opening a route takes a change to this file too.
const OPEN = /^(GET (health|session)|POST (sign-in|sign-out|join|join\/check))$/;
const ADMINS_READ = /^GET (team\/.*|doctor)$/;
const FINANCE_READS = /^GET (status|tokens|report|spend\/.*|finance(\/.*)?)$/;
const MEMBERS_WRITE = /^POST (password|tokens\/.*|ingest|tags?(\/.*)?|changes\/(import|log))$/;
const FINANCE_WRITES = /^POST (password|tokens\/.*|finance\/.*)$/;

const TITLE = "A label that finance must not see";
const FOLDER = "unseen-folder/";

const loaded = (list) =>
  Promise.all(
    Object.entries(list).map(async ([name, load]) => ({ name, ...(await load()).default })),
  );

async function rolesByRoute() {
  const ofAudience = {
    finance: ["finance", "member"],
    member: ["member"],
    admin: [],
    push: ["member"],
    anyone: [],
  };
  return [
    ...Object.entries(routes).map(([route, { access }]) => [route, ofAudience[access]]),
    ...(await loaded(reports)).map(({ name, audience }) => [`GET ${name}`, ofAudience[audience]]),
    ...(await loaded(actions)).map(({ name, alsoFor }) => [`POST ${name}`, alsoFor]),
  ];
}

test("Next serves no route but the one that leads to this list", () => {
  const handlers = readdirSync("app", { recursive: true }).filter((path) =>
    /route\.tsx?$/.test(path),
  );
  expect(handlers).toHaveLength(1);
});

test("no route is open to more roles than intended", async () => {
  const tooOpen = (await rolesByRoute()).filter(([route, roles]) => {
    if (route.endsWith(" push")) return false;
    if (route.startsWith("GET")) {
      return (
        (ADMINS_READ.test(route) && roles.length > 0) ||
        (roles.includes("finance") && !FINANCE_READS.test(route))
      );
    }
    return (
      (roles.includes("member") && !MEMBERS_WRITE.test(route)) ||
      (roles.includes("finance") && !FINANCE_WRITES.test(route))
    );
  });
  expect(tooOpen).toEqual([]);
});

test("every action refuses a mistyped field, which would otherwise take its default", async () => {
  const lenient = (await loaded(actions)).filter(
    ({ input }) => !input.safeParse({ unheardOf: 1 }).error?.message.includes("unheardOf"),
  );
  expect(lenient.map(({ name }) => name)).toEqual([]);
});

describeStores("with accounts", (open) => {
  test("every route checks every kind of caller", async () => {
    const { ask, admin, join, tokenOf } = await testTeam(await open());
    const signedIn = {
      admin,
      member: await join("member", "member"),
      finance: await join("finance", "finance"),
    };
    const callers = [
      { by: "nothing", headers: {} },
      {
        by: "nothing",
        headers: { cookie: "outlay.session_token=made.up", authorization: "Bearer outlay_madeup" },
      },
      { by: "push token", role: "member", headers: await tokenOf(signedIn.member) },
      { by: "push token", role: "admin", headers: await tokenOf(admin) },
    ];
    for (const [role, headers] of Object.entries(signedIn)) {
      callers.push(
        { by: "cookie", role, headers },
        { by: "read token", role, headers: await tokenOf(headers, "read") },
      );
    }

    const wrong = [];
    for (const [route, roles] of await rolesByRoute()) {
      const isRead = route.startsWith("GET");
      const proofs = route.endsWith(" push") ? ["push token"] : ["cookie", isRead && "read token"];
      for (const { by, role, headers } of callers) {
        if (route === "POST sign-out" && by === "cookie") continue;
        const isAllowed = role === "admin" || roles.includes(role);
        const refusal = (!proofs.includes(by) && 401) || (!isAllowed && 403);
        const expected = (!OPEN.test(route) && refusal) || "admitted";
        // Bad input is looked at after the caller, so nothing here is carried out.
        const { status } = await ask(
          isRead ? `${route}?unheard-of=1` : route,
          headers,
          isRead ? undefined : "{",
        );
        const outcome = [200, 400, 409].includes(status) ? "admitted" : status;
        if (outcome !== expected)
          wrong.push(`${route} by ${role} with ${by}: ${outcome}, not ${expected}`);
      }
    }
    expect(wrong).toEqual([]);
  });

  test("no report shows finance a run's label, its id or a path", async () => {
    const store = await open();
    const { ask, join, admin } = await testTeam(store);
    const logs = generateClaudeLogs({ runs: 2, at: Date.now() - DAY });
    for (const file of logs.files)
      file.text = file.text.replaceAll(SAMPLE_TASK.title, TITLE).replaceAll("src/", FOLDER);
    await importGenerated(store, logs, "someone");
    const finance = await join("finance", "finance");
    const runs = (await ask("GET report?by=run", admin)).body.rows.map(({ key }) => key);
    expect(runs).toHaveLength(2);
    expect((await ask("GET runs", admin)).text).toContain(TITLE);
    expect((await ask(`GET report?run=${runs[0]}`, finance)).status).toBe(403);
    expect((await ask("GET report?tool=run", finance)).status).toBe(200);
    expect((await ask("GET report?by=model", finance)).body.total.usd).toBeGreaterThan(0);

    for (const { name, input } of await loaded(reports)) {
      const choices = Object.entries(input.shape).flatMap(([field, schema]) =>
        describeField(schema).choices.map((choice) => `${field}=${choice}`),
      );
      for (const query of ["", ...choices]) {
        const { text } = await ask(`GET ${name}?${query}`, finance);
        for (const secret of [...runs, TITLE, FOLDER]) {
          expect(text, `${name}?${query}`).not.toContain(secret);
        }
      }
    }
  });
});
