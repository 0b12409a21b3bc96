import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { UserError } from "@/lib/errors/user-error";

export const FORGES = ["github", "gitlab"] as const;
export type Forge = (typeof FORGES)[number];

const HOSTS = {
  github: { usual: "github.com", variable: "GH_HOST" },
  gitlab: { usual: "gitlab.com", variable: "GITLAB_HOST" },
};

/** The host that the environment names for a forge, as its own command line reads it. */
export function configuredHost(forge: Forge): URL {
  const { usual, variable } = HOSTS[forge];
  const named = process.env[variable]?.trim() || usual;
  const url = URL.parse(named.includes("://") ? named : `https://${named}`);
  if (!url) throw new UserError(`${variable} is not a host name or URL`);
  return url;
}

export function forgeOfHost(host: string): Forge | undefined {
  const configured = FORGES.find((forge) => configuredHost(forge).host === host);
  if (configured) return configured;
  return /github|\.ghe\.com$/.test(host) ? "github" : FORGES.find((forge) => host.includes(forge));
}

const isGithubCloud = (host: string) => host === "github.com" || host.endsWith(".ghe.com");

/** `site` is where people browse the forge. */
export function apiOf(forge: Forge, site: string): string {
  if (forge === "gitlab") return `${site}/api/v4`;
  const { host } = new URL(site);
  return isGithubCloud(host) ? `https://api.${host}` : `${site}/api/v3`;
}

/** What `gh auth login` holds for this host. Its variables are hidden: it applies them to any host. */
async function tokenOfGh(host: string): Promise<string | undefined> {
  const entries = Object.entries(process.env).filter(
    ([name]) => !/^(GH|GITHUB)_\w*TOKEN$/.test(name),
  );
  const env = Object.fromEntries(entries) as NodeJS.ProcessEnv;
  return promisify(execFile)("gh", ["auth", "token", `--hostname=${host}`], {
    env,
    timeout: 20_000,
  }).then(
    ({ stdout }) => stdout,
    () => undefined,
  );
}

async function findToken(forge: Forge, host: string): Promise<string | undefined> {
  const { env } = process;
  const isNamed = configuredHost(forge).host === host;
  if (forge === "gitlab") return isNamed ? env.GITLAB_TOKEN : undefined;
  const cloudToken = env.GH_TOKEN || env.GITHUB_TOKEN;
  const serverToken = env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN;
  const isTrusted = isNamed || host === "github.com";
  return (isTrusted && (isGithubCloud(host) ? cloudToken : serverToken)) || tokenOfGh(host);
}

function adviceFor(forge: Forge, host: string): string {
  const { usual, variable } = HOSTS[forge];
  const naming =
    host === usual && configuredHost(forge).host === host ? "" : `${variable}=${host} and `;
  if (forge === "gitlab") return `Set ${naming}GITLAB_TOKEN, with the read_api scope.`;
  const token = isGithubCloud(host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  return `Run gh auth login, or set ${naming}${token}.`;
}

/** A token goes only to the host that it was set for, so a mistyped address is never contacted. */
export async function tokenFor(forge: Forge, site: string): Promise<string> {
  const { host, hostname, protocol } = new URL(site);
  if (protocol !== "https:" && !["localhost", "127.0.0.1", "[::1]"].includes(hostname)) {
    throw new UserError(`A token is never sent unencrypted. Use https://${host}.`);
  }
  const token = (await findToken(forge, host))?.trim();
  if (!token) throw new UserError(`There is no token for ${host}. ${adviceFor(forge, host)}`);
  // An invalid header would be quoted in an error.
  if (!/^[!-~]+$/.test(token))
    throw new UserError(`The token for ${host} holds a space or a line break`);
  return token;
}
