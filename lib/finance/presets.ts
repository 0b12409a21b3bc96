import type { SourceName } from "@/lib/ledger/vocabulary";

/** Starting points for a plan: US prices a seat a month, before tax. The user's invoice decides. */
export const PLAN_PRESETS: { name: string; source: SourceName; usd: number }[] = [
  { name: "Claude Pro", source: "claude-code", usd: 20 },
  { name: "Claude Max 5x", source: "claude-code", usd: 100 },
  { name: "Claude Max 20x", source: "claude-code", usd: 200 },
  { name: "Claude Team Standard", source: "claude-code", usd: 25 },
  { name: "Claude Team Premium", source: "claude-code", usd: 125 },
  { name: "ChatGPT Plus", source: "codex", usd: 20 },
  { name: "ChatGPT Business", source: "codex", usd: 25 },
  { name: "ChatGPT Pro", source: "codex", usd: 200 },
  { name: "Copilot Pro", source: "copilot", usd: 10 },
  { name: "Copilot Pro+", source: "copilot", usd: 39 },
  { name: "Copilot Business", source: "copilot", usd: 19 },
  { name: "Copilot Enterprise", source: "copilot", usd: 39 },
  { name: "Cursor Pro", source: "cursor", usd: 20 },
  { name: "Cursor Pro+", source: "cursor", usd: 60 },
  { name: "Cursor Ultra", source: "cursor", usd: 200 },
  { name: "Cursor Teams", source: "cursor", usd: 40 },
  { name: "Google AI Pro", source: "gemini", usd: 19.99 },
];
