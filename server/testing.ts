import { pino } from "pino";
import { updateLedger } from "@/ingest/update-ledger";
import type { Store } from "@/lib/store/store";
import type { AccountRole } from "@/lib/team/account";
import { createAuth } from "./accounts/auth";
import { firstAdminLink } from "./accounts/first-admin";
import { answer } from "./api/answer";
import type { Service } from "./service";

export const PASSWORD = "a password for tests";

type Headers = Record<string, string>;

/** The API on a store, with no network between. A body that is not bytes or text is sent as JSON. */
export async function testApi(store: Store, { accounts = false } = {}) {
  const log = pino({ enabled: false });
  const auth = accounts ? await createAuth(store, log) : undefined;
  let refreshed: Promise<unknown> = Promise.resolve();
  const refreshLedger = async () => {
    refreshed = refreshed.then(() => updateLedger(store));
    await refreshed;
  };
  const service: Service = { store, log, auth, refreshLedger };

  async function ask(route: string, headers: Headers = {}, body?: unknown) {
    const [method, path] = route.split(" ");
    const isRaw = typeof body === "string" || body instanceof Uint8Array;
    const init = { method, headers, body: isRaw ? (body as BodyInit) : JSON.stringify(body) };
    const response = await answer(service, new Request(`http://localhost/api/${path}`, init));
    const text = await response.text();
    await refreshed;
    const isJson = response.headers.get("content-type")?.includes("application/json");
    const signedIn = { cookie: response.headers.get("set-cookie")?.split(";")[0] ?? "" };
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson && JSON.parse(text),
      signedIn,
    };
  }
  return ask;
}

/** The same with accounts on, and an admin who has joined. */
export async function testTeam(store: Store) {
  const ask = await testApi(store, { accounts: true });
  const follow = (path = "", form = {}) =>
    ask("POST join", {}, { secret: path.split("#")[1], password: PASSWORD, ...form });
  const admin = (
    await follow(await firstAdminLink(store), { email: "admin@example.com", name: "admin" })
  ).signedIn;
  return {
    ask,
    follow,
    admin,
    async join(name: string, role: AccountRole): Promise<Headers> {
      const { body } = await ask("POST team/invite", admin, {
        email: `${name}@example.com`,
        name,
        role,
      });
      return (await follow(body.path)).signedIn;
    },
    async tokenOf(owner: Headers, scope = "push"): Promise<Headers> {
      const { body } = await ask("POST tokens/create", owner, { label: "test", scope });
      return { authorization: `Bearer ${body.token}` };
    },
  };
}
