import { agentOfLogin, type BotTest } from "./accounts";
import type { Change } from "./change";

export const ORIGINS = ["agent-authored", "agent-assisted", "automation", "no-signal"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface OriginFacts {
  origin: Origin;
  agent?: string;
  originEvidence?: string;
}

export function isAgentOrigin(origin: Origin): boolean {
  return origin === "agent-authored" || origin === "agent-assisted";
}

const AGENT_BRANCHES = new Map([
  ["claude/", "Claude Code"],
  ["codex/", "Codex"],
  ["copilot/", "Copilot"],
  ["cursor/", "Cursor"],
  ["devin/", "Devin"],
]);
const AGENT_LABEL = /^(claude-code-assisted|codex|(ai|agent)[- ](assisted|generated|authored))$/i;

export function originOf(change: Change, isBot: BotTest): OriginFacts {
  const { author, headBranch = "" } = change;
  const byLogin = author && agentOfLogin(author.login);
  if (byLogin) {
    return {
      origin: "agent-authored",
      agent: byLogin,
      originEvidence: `opened by ${author.login}`,
    };
  }
  const prefix = headBranch.slice(0, headBranch.indexOf("/") + 1);
  const byBranch = AGENT_BRANCHES.get(prefix);
  if (byBranch) {
    return { origin: "agent-authored", agent: byBranch, originEvidence: `a ${prefix} branch` };
  }
  const signal = change.agentSignals?.[0];
  const openedByBot = author !== undefined && isBot(author);
  if (signal) {
    const origin = openedByBot ? "agent-authored" : "agent-assisted";
    return { origin, agent: signal.agent, originEvidence: signal.evidence };
  }
  if (openedByBot) return { origin: "automation", originEvidence: `opened by ${author.login}` };
  const label = change.labels?.find((name) => AGENT_LABEL.test(name));
  if (label) return { origin: "agent-assisted", originEvidence: `the label ${label}` };
  return { origin: "no-signal" };
}
