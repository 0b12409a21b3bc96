import type { AccountRole } from "@/lib/team/account";

export const PASSWORD = "a password for tests";

/** Sets up a running team server through its API, for end-to-end tests and benchmarks. */
export async function teamAt(server: { url: string; printed(pattern: RegExp): Promise<string> }) {
  async function post(path: string, body: object, cookie = "") {
    const init = { method: "POST", headers: { cookie }, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/api/${path}`, init);
    const result = await response.json();
    if (!response.ok) throw new Error(`${path}: ${result.error}`);
    return { ...result, cookie: response.headers.get("set-cookie")?.split(";")[0] };
  }
  const follow = async (link: string, name: string): Promise<string> => {
    const form = { secret: link.split("#")[1], email: `${name}@example.com`, name };
    return (await post("join", { ...form, password: PASSWORD })).cookie;
  };
  const admin = await follow(await server.printed(/\/join#\S+/), "admin");
  return {
    /** The first admin's cookie. */
    admin,
    /** Gives the new account's cookie. */
    async join(name: string, role: AccountRole): Promise<string> {
      const invitation = await post(
        "team/invite",
        { email: `${name}@example.com`, name, role },
        admin,
      );
      return follow(invitation.path, name);
    },
    async tokenOf(cookie: string): Promise<string> {
      return (await post("tokens/create", { label: "A machine" }, cookie)).token;
    },
  };
}
