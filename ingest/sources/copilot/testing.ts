import type { LogFile } from "@/demo/agent/agent";
import { linesFile, secondsIn } from "../testing";

type Event = [type: string, data: object, agentId?: string];

const model = "gpt-5";

export function eventsFile(...events: Event[]): LogFile {
  const context = { cwd: "/srv/shop", branch: "fees", repository: "example/shop" };
  const all: Event[] = [["session.start", { sessionId: "s", context }], ...events];
  return linesFile(
    "session-state/s/events.jsonl",
    all.map(([type, data, agentId], index) => ({
      type,
      data,
      agentId,
      id: `e${index}`,
      timestamp: secondsIn(index),
    })),
  );
}

export function shutdown(inputTokens: number, outputTokens: number, count: number): Event {
  const modelMetrics = { [model]: { requests: { count }, usage: { inputTokens, outputTokens } } };
  return ["session.shutdown", { modelMetrics }];
}

/** A dispatch, its worker and a cancelled compaction: four calls, of 2,600 input and 40 output. */
export function sampleEvents(hasRecords: boolean): Event[] {
  const call = (inputTokens: number, message: object, agent?: string): Event[] => {
    const shared = { model, apiCallId: `c${inputTokens}`, outputTokens: 10 };
    const record: Event = ["session.usage_record", { usage: { ...shared, inputTokens } }, agent];
    return [
      ...(hasRecords ? [record] : []),
      ["assistant.message", { ...shared, ...message }, agent],
    ];
  };
  const given = { description: "Review the fee", prompt: "Look." };
  const compactionTokensUsed = { model, inputTokens: 80, outputTokens: 10 };
  return [
    ["user.message", { content: "Add a fee." }],
    ...call(1000, { toolRequests: [{ toolCallId: "t", name: "task", arguments: given }] }),
    ["subagent.started", { toolCallId: "t", agentName: "general-purpose" }, "w"],
    ...call(500, { content: "Fine." }, "w"),
    ["tool.execution_complete", { toolCallId: "t", success: true, result: { content: "Fine." } }],
    ["session.compaction_complete", { success: false, compactionTokensUsed }],
    ...call(1020, { content: "Done." }),
    shutdown(2520, 30, 3),
  ];
}
