import type { LogFile } from "@/demo/agent/agent";
import { linesFile, secondsIn } from "../testing";

export function entry(second: number, parent: number | null, body: object) {
  return {
    type: "message",
    id: `e${second}`,
    parentId: parent && `e${parent}`,
    timestamp: secondsIn(second),
    ...body,
  };
}

export const prompt = (text: string) => ({ message: { role: "user", content: text } });

export function answer(input: number, content: object[] = [], more: object = {}) {
  const usage = { input, output: 10, cacheRead: 0, cacheWrite: 0, ...more };
  return { message: { role: "assistant", provider: "openai", model: "gpt-5", content, usage } };
}

export function sessionFile(id: string, entries: object[], more: object = {}): LogFile {
  return linesFile(`2026_${id}.jsonl`, [
    { type: "session", id, cwd: "/srv/shop", ...more },
    ...entries,
  ]);
}

/** A read, a second branch and a billed compaction. They hold five calls. */
export function sampleEntries() {
  const read = { type: "toolCall", id: "t", name: "read", arguments: { path: "src/a.ts" } };
  const result = { role: "toolResult", toolCallId: "t", content: [{ text: "x".repeat(300) }] };
  return [
    entry(1, null, prompt("Add a fee.")),
    entry(2, 1, answer(1000, [read])),
    entry(3, 2, { message: result }),
    entry(4, 3, prompt("y".repeat(600))),
    entry(5, 4, answer(1310)),
    entry(6, 3, { type: "model_change" }),
    entry(7, 6, prompt("No.")),
    entry(8, 7, answer(1111)),
    entry(9, 8, { type: "compaction", summary: "So far.", usage: { input: 700, output: 10 } }),
    entry(10, 9, answer(1000)),
  ];
}
