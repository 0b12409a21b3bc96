import { statSync } from "node:fs";
import { digestOf } from "@/lib/ledger/digest";
import type { Block } from "@/lib/ledger/evidence";
import { sumOf } from "@/lib/ledger/tokens";
import { contentBlock, contentOf, promptBlock, textBlocks } from "../cues/blocks";
import { Tools } from "../cues/tools";
import { inclusiveTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf, listOf, textOf, timeOf } from "../fields";
import type { Log, ThreadWriter } from "../source";
import { Unreadable } from "../unreadable";
import { TOOLS } from "./tools";
import { embeddedThread, referenceResolver, threadOf } from "./trajectory";

const MOST_LEVELS = 20;

interface Reading {
  log: Log<undefined>;
  session: string;
  thread: ThreadWriter;
  threadReferredTo: ReturnType<typeof referenceResolver>;
  agent: Fields;
  tools: Tools;
  /** The threads of the workers inside this trajectory, by their trajectory ids. */
  embedded: Map<unknown, string>;
}

export function readAtif(log: Log<undefined>): undefined {
  const root = log.document();
  if (!Array.isArray(root.steps)) throw new Unreadable("an ATIF trajectory has no steps");
  const id = threadOf(root);
  const thread = log.thread(id, id);
  // Times are optional. A trajectory with none counts on the day when its file was written.
  const savedAt = Math.floor(statSync(log.path).mtimeMs);
  const threadReferredTo = referenceResolver(log.path);
  if (readTrajectory(root, { log, session: id, thread, threadReferredTo }, savedAt, 0) > 0) return;
  const { total_prompt_tokens, total_cached_tokens, total_completion_tokens } = fieldsOf(
    root.final_metrics,
  );
  const tokens = inclusiveTokens({
    input: total_prompt_tokens,
    cacheRead: total_cached_tokens,
    output: total_completion_tokens,
  });
  if (sumOf(tokens) === 0) return;
  thread.addCall(
    {
      kind: "call",
      id: `${id} total`,
      at: log.clock() || savedAt,
      tokens,
      blocks: [],
      aside: "total",
    },
    { model: textOf(fieldsOf(root.agent).model_name) ?? "" },
  );
}

/** Returns how many of its steps, and of its workers', have usage. */
function readTrajectory(
  trajectory: Fields,
  given: Pick<Reading, "log" | "session" | "thread" | "threadReferredTo">,
  fallbackAt: number,
  level: number,
): number {
  const { log, session, thread } = given;
  if (level > MOST_LEVELS) throw new Unreadable("trajectories are nested more than 20 deep");
  const steps = listOf(trajectory.steps).map(fieldsOf);
  const workers = listOf(trajectory.subagent_trajectories)
    .map(fieldsOf)
    .map((worker, index) => ({ worker, id: embeddedThread(thread.header.id, worker, index) }));
  const embedded = new Map(workers.map(({ worker, id }) => [worker.trajectory_id, id]));
  const reading = {
    ...given,
    agent: fieldsOf(trajectory.agent),
    tools: new Tools(TOOLS),
    embedded,
  };
  const startedAt = steps.map(timeOfStep).find(Boolean) ?? fallbackAt;
  let at = startedAt;
  let billed = 0;
  log.each("step", steps.entries(), ([index, step]) => {
    at = timeOfStep(step) ?? at;
    if (readStep(step, `${thread.header.id} ${index}`, at, reading)) billed++;
  });
  log.each("subagent", workers, ({ worker, id }) => {
    const child = log.thread(session, id);
    child.header.parent = thread.header.id;
    child.header.agentType = textOf(fieldsOf(worker.agent).name);
    billed += readTrajectory(worker, { ...given, thread: child }, startedAt, level + 1);
  });
  return billed;
}

/** A time without a zone is taken as UTC, so that every machine reads the same instant. */
function timeOfStep({ timestamp }: Fields): number | undefined {
  return timeOf(
    textOf(timestamp)
      ?.slice(0, 40)
      .replace(/(T[\d:.]+)$/, "$1Z"),
  );
}

function readStep(step: Fields, name: string, at: number, reading: Reading): boolean {
  const { thread, agent } = reading;
  const id = digestOf(name);
  const content = contentOf(step.message);
  const results = listOf(fieldsOf(step.observation).results).map(fieldsOf);
  const metrics = fieldsOf(step.metrics);
  const extra = fieldsOf(metrics.extra);
  const tokens = inclusiveTokens({
    input: metrics.prompt_tokens,
    cacheRead: metrics.cached_tokens,
    cacheWrite: extra.cache_creation_input_tokens ?? extra.cache_write_tokens,
    output: metrics.completion_tokens,
  });
  const requests = countOf(step.llm_call_count);
  const isBilled = sumOf(tokens) > 0 && step.is_copied_context !== true;
  const management = step.context_management ?? fieldsOf(step.extra).context_management;
  if (isBilled) {
    thread.addCall(
      {
        kind: "call",
        id: name,
        at,
        tokens,
        blocks: requests > 1 || management ? [] : writtenBlocks(step, id, results, reading),
        reasoningTokens: countOf(extra.reasoning_tokens) || undefined,
        ...(requests > 1
          ? { aside: "total", requests }
          : { aside: management ? "overhead" : undefined }),
      },
      {
        model: textOf(step.model_name ?? agent.model_name) ?? "",
        agentVersion: textOf(agent.version),
      },
    );
  }
  if (management) {
    const summary = contentOf(results.flatMap((result) => contentOf(result.content).text)).text;
    thread.add({ kind: "compaction", id, at, billed: isBilled || undefined });
    thread.addInput(id + 1, at, textBlocks("summary", id, summary || content.text));
    return isBilled;
  }
  const blocks = isBilled && requests <= 1 ? [] : unbilledBlocks(step, id, results, reading);
  for (const [index, result] of results.entries())
    blocks.push(resultBlock(result, id + index + 1, at, reading));
  thread.addInput(id, at, blocks);
  return isBilled;
}

function unbilledBlocks(step: Fields, id: number, results: Fields[], reading: Reading): Block[] {
  const content = contentOf(step.message);
  if (step.source === "user") return [promptBlock(id, content, true)];
  // The first step is the system prompt, which every other source leaves to the baseline.
  if (step.source === "system")
    return step.step_id === 1 ? [] : [contentBlock("injected", id, content)];
  return writtenBlocks(step, id, results, reading);
}

function writtenBlocks(
  step: Fields,
  id: number,
  results: Fields[],
  { log, tools }: Reading,
): Block[] {
  const dispatches = new Set(
    results
      .filter((result) => listOf(result.subagent_trajectory_ref).length > 0)
      .map((result) => result.source_call_id),
  );
  const uses = listOf(step.tool_calls).map((given) => {
    const call = fieldsOf(given);
    const does = dispatches.has(call.tool_call_id)
      ? "dispatch"
      : TOOLS.get(String(call.function_name).toLowerCase());
    return tools.use(
      String(call.tool_call_id),
      call.function_name,
      call.arguments,
      log.place(undefined),
      does,
    );
  });
  return [
    ...textBlocks("thinking", id, step.reasoning_content),
    ...textBlocks("text", id, contentOf(step.message).text),
    ...uses,
  ];
}

function resultBlock(result: Fields, fallbackId: number, at: number, reading: Reading): Block {
  const { log, thread, tools, embedded } = reading;
  const block = tools.result(
    idOf(result.source_call_id) ?? String(fallbackId),
    contentOf(result.content),
    false,
  );
  for (const reference of listOf(result.subagent_trajectory_ref).map(fieldsOf)) {
    const inside = reference.trajectory_id ? embedded.get(reference.trajectory_id) : undefined;
    const id = inside ?? reading.threadReferredTo(reference);
    if (!id || id === thread.header.id || id === reading.session.split("/")[0]) continue;
    // A worker's own file does not say that it is one, so its parent's says it.
    const worker = log.thread(inside ? reading.session : id, id);
    worker.header.parent = thread.header.id;
    worker.header.dispatchedBy = block.id;
    if (!inside) worker.add({ kind: "input", id: block.id, at, blocks: [] });
    block.worker ??= { thread: id };
  }
  return block;
}
