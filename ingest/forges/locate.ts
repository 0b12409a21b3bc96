import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { describeClone } from "./git/clone";
import { configuredHost, type Forge, forgeOfHost } from "./hosts";

export interface Location {
  repo: string;
  kind: Forge | "clone";
  /** The forge's site, or the clone's folder. */
  address: string;
}

const SSH = /^(?:ssh:\/\/)?\w+@([\w.-]+)(?::\d+\/|[:/])(.+)$/;
const HOST_FIRST = /^[\w-]+(\.[\w-]+)+\/[^/]+\/./;

function urlOf(typed: string, forge: Forge | undefined): URL | null {
  const [, host, path] = SSH.exec(typed) ?? [];
  if (host) return URL.parse(`https://${host}/${path}`);
  if (/^https?:\/\//i.test(typed)) return URL.parse(typed);
  if (HOST_FIRST.test(typed)) return URL.parse(`https://${typed}`);
  const site = configuredHost(forge ?? "github").href.replace(/\/$/, "");
  return repoName.safeParse(typed).success && !typed.startsWith(".")
    ? new URL(`${site}/${typed}`)
    : null;
}

function onForge(url: URL, named: Forge | undefined): Location {
  const kind = named ?? forgeOfHost(url.host);
  if (!kind)
    throw new UserError(`Say what ${url.host} runs, with --forge github or --forge gitlab`);
  // GitLab may be installed under a path.
  const site = configuredHost(kind);
  const prefix = site.host === url.host ? site.pathname.replace(/\/$/, "") : "";
  const [path = ""] = url.pathname.slice(prefix.length + 1).split("/-/");
  const names = path.replace(/(\.git)?\/*$/, "").split("/");
  const repo = repoName.safeParse((kind === "github" ? names.slice(0, 2) : names).join("/")).data;
  if (!repo) throw new UserError(`The address names no repo. Write ${url.origin}/owner/name.`);
  return { repo, kind, address: url.origin + prefix };
}

/** What a user means by a folder, `owner/name`, or an address of any of the usual forms. */
export async function locate(
  given: string,
  options: { forge?: Forge; repo?: string },
): Promise<Location> {
  const typed = given.trim();
  const folder = resolve(typed.replace(/^~(?=[/\\]|$)/, homedir()));
  // `owner/name` may happen to be a folder here, and is then a clone only if it is one itself.
  const url = urlOf(typed, options.forge);
  if (!options.forge && existsSync(url ? join(folder, ".git") : folder)) {
    const { root, repo: remote } = await describeClone(folder);
    const local = `local/${basename(root, ".git")
      .toLowerCase()
      .replace(/[^\w.-]+/g, "-")}`;
    return { repo: options.repo ?? remote ?? local, kind: "clone", address: root };
  }
  if (!url)
    throw new UserError(
      "There is no such folder. Name a repo as owner/name, by its URL, or by the folder of a clone.",
    );
  if (options.repo)
    throw new UserError("--repo names a clone's repo. A forge's is in its address.");
  return onForge(url, options.forge);
}
