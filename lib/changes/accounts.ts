import { remember } from "@/lib/collections/remember";
import type { Account } from "./change";

/** The coding agent behind a login. */
const AGENT_LOGINS = new Map([
  ["copilot", "Copilot"],
  ["copilot-swe-agent", "Copilot"],
  ["chatgpt-codex-connector", "Codex"],
  ["claude", "Claude Code"],
  ["cursor", "Cursor"],
  ["cursoragent", "Cursor"],
  ["devin-ai-integration", "Devin"],
  ["google-labs-jules", "Jules"],
  ["openhands", "OpenHands"],
  ["openhands-agent", "OpenHands"],
  ["codegen-sh", "Codegen"],
  ["tembo-io", "Tembo"],
  ["factory-droid", "Factory"],
]);

// `gh pr list` prints a reviewer's login with no mark of a bot, so these are known by name.
const WELL_KNOWN_BOTS = [
  ...AGENT_LOGINS.keys(),
  "amazon-q-developer",
  "codecov",
  "coderabbitai",
  "copilot-pull-request-reviewer",
  "cubic-dev-ai",
  "dependabot",
  "ellipsis-dev",
  "gemini-code-assist",
  "github-actions",
  "github-advanced-security",
  "gitlabduo",
  "graphite-app",
  "greptile-apps",
  "mergify",
  "qodo-merge-pro",
  "renovate",
  "sonarcloud",
  "sonarqubecloud",
  "sourcery-ai",
  "vercel",
];

const BOT_MARK = /^app\/|\[bot\]$|[-_]bot$|^(project|group)_\d+_bot/i;

/** One spelling for `app/Name`, `name[bot]` and `name`. */
export const plainLogin = (login: string) =>
  login.toLowerCase().replace(/^(app\/|@)|\[bot\]$/g, "");

export function agentOfLogin(login: string): string | undefined {
  return AGENT_LOGINS.get(plainLogin(login));
}

export type BotTest = (account: Account) => boolean;

/** A listed login is a bot whatever the forge says, since machine users are plain accounts to it. */
export function botTest(listed: readonly string[]): BotTest {
  const bots = new Set([...WELL_KNOWN_BOTS, ...listed.map(plainLogin)]);
  const isBotLogin = remember((login) => BOT_MARK.test(login) || bots.has(plainLogin(login)));
  return (account) => account.isBot === true || isBotLogin(account.login);
}
