import type { Change } from "./change";

const AGENT_MARKS: [agent: string, mark: RegExp][] = [
  [
    "Claude Code",
    /noreply@anthropic\.com|generated with \[?claude code|claude\.ai\/code\/session_/i,
  ],
  ["Codex", /(noreply|codex)@openai\.com|chatgpt\.com\/codex\/tasks\//i],
  ["Copilot", /copilot@users\.noreply\.github\.com|copilot-swe-agent\[bot\]/i],
  ["Cursor", /cursoragent@cursor\.com/i],
  ["Devin", /devin-ai-integration\[bot\]|app\.devin\.ai\/sessions\//i],
  ["Jules", /google-labs-jules\[bot\]/i],
  ["OpenHands", /openhands@all-hands\.dev/i],
  ["Aider", /(noreply|aider)@aider\.chat/i],
];

const REVERTED_COMMIT = /^\W{0,4}This reverts commit ([\da-f]{7,40})\b/gim;
const REVERTED_NUMBER =
  /^\W{0,4}(?:This (?:PR )?)?reverts?:? (?:merge request |pull request |PR )?(?:([\w./-]+)?[#!]|https?:\/\/[^/\s]+\/(\S+?)\/(?:pull|-\/merge_requests)\/)(\d+)\b/gim;

export interface Wording {
  repo: string;
  title?: string;
  body?: string;
  /** Each commit's message, with its authors. */
  commits?: string[];
}

/** Reduces a change's text, which is not kept, to its marks of agents and what it reverts. */
export function readWording(wording: Wording): Pick<Change, "agentSignals" | "reverts"> {
  const description = `${wording.title ?? ""}\n${wording.body ?? ""}`;
  const commits = wording.commits?.join("\n") ?? "";
  const agentSignals = AGENT_MARKS.flatMap(([agent, mark]) => {
    if (mark.test(commits)) return [{ agent, evidence: "a commit's author or trailer" }];
    return mark.test(description) ? [{ agent, evidence: "a mark in its description" }] : [];
  });
  const numbers = [...description.matchAll(REVERTED_NUMBER)]
    .filter((match) => (match[1] ?? match[2] ?? wording.repo).toLowerCase() === wording.repo)
    .map((match) => Number(match[3]));
  const ids = [...`${description}\n${commits}`.matchAll(REVERTED_COMMIT)].map(([, id = ""]) =>
    id.toLowerCase(),
  );
  return {
    agentSignals: agentSignals.length > 0 ? agentSignals : undefined,
    reverts: numbers.length + ids.length > 0 ? { numbers, commits: ids } : undefined,
  };
}

/** A title, branch or name as it is kept: one line, and short. */
export function shortText(text: string): string {
  return text
    .replace(/\p{Cc}+/gu, " ")
    .trim()
    .slice(0, 300);
}
