import type { WorkerFacts } from "@/lib/ledger/evidence";
import { type Fields, isCount } from "../fields";
import { labelOf } from "../label";
import { workerId } from "./threads";

const AGENT_ID = /^agentId: ([\w-]{1,100})/m;
const TASK_ID = /<task[-_]id>([\w-]{1,100})</;
const TOKENS = /<usage>\s*<?(?:total|subagent)_tokens(?:: |>)(\d{1,9})/;
/** Claude Code writes its own lines after the worker's words, which may quote others. */
const TRAILER_CHARACTERS = 1200;

/** What a dispatch's result says of its worker. Newer versions leave out the side data. */
export function workerOfResult(
  text: string,
  side: Fields,
  session: string,
): WorkerFacts | undefined {
  const trailer = text.slice(-TRAILER_CHARACTERS);
  const agent = labelOf(side.agentId ?? side.taskId) ?? AGENT_ID.exec(trailer)?.[1];
  const launched =
    /^(?:async_launched|teammate_spawned)$/.test(String(side.status)) ||
    /^(?:Async agent|Workflow) launched/.test(text);
  const group = labelOf(side.runId) ?? (launched ? /[\\/](wf_[\w-]+)/.exec(text)?.[1] : undefined);
  const lastCallTokens = isCount(side.totalTokens) ? side.totalTokens : tokensIn(trailer);
  if (!agent && !group && !launched && !lastCallTokens) return undefined;
  const thread = agent && workerId(session, agent);
  return { thread, group, lastCallTokens, launched: launched || undefined };
}

/** A background worker's report, delivered as a notification or fetched with `TaskOutput`. */
export function workerOfReport(text: string, session: string): WorkerFacts {
  const agent = TASK_ID.exec(text)?.[1];
  const lastCallTokens = tokensIn(text.slice(-TRAILER_CHARACTERS));
  return { thread: agent && workerId(session, agent), lastCallTokens };
}

export function isFetchedReport(text: string): boolean {
  return text.startsWith("<retrieval_status>") && text.slice(0, 300).includes(">local_agent<");
}

/** Background commands notify in the same way, and return no result. */
export function isNotifiedReport(text: string): boolean {
  return text.startsWith("<task-notification>") && /<result>|<summary>Agent /.test(text);
}

function tokensIn(text: string): number | undefined {
  return Number(TOKENS.exec(text)?.[1]) || undefined;
}
