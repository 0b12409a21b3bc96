import type { LogFile } from "@/demo/agent/agent";
import { linesFile, secondsIn } from "../testing";

const PARENT = "aaaaaaaa-0000-4000-8000-000000000001";

export const header = (sessionId: string, kind = "main") => ({ sessionId, projectHash: "0", kind });

export function prompt(second: number, text: string) {
  return { id: `m${second}`, timestamp: secondsIn(second), type: "user", content: [{ text }] };
}

export function answer(second: number, input: number, toolCalls?: object[]) {
  const tokens = { input, output: 10, cached: 40, thoughts: 5, tool: 2 };
  const model = "gemini-2.5-pro";
  return {
    id: `m${second}`,
    timestamp: secondsIn(second),
    type: "gemini",
    content: "Yes.",
    tokens,
    model,
    toolCalls,
  };
}

/** A chat whose dispatch is written three times, and its worker. They hold three calls. */
export function sampleChats(): LogFile[] {
  const use = {
    id: "t",
    name: "invoke_agent",
    args: { agent_name: "code_reviewer", prompt: "Look." },
  };
  const result = [{ functionResponse: { id: "t", response: { output: "Fine. ".repeat(20) } } }];
  return [
    linesFile("tmp/shop/chats/session-1.jsonl", [
      header(PARENT),
      prompt(1, "Add a fee."),
      answer(2, 1000),
      answer(2, 1000, [use]),
      answer(2, 1000, [{ ...use, result, agentId: "child" }]),
      { ...prompt(5, ""), content: result },
      { $set: { summary: "Add a fee" } },
      answer(6, 1055),
    ]),
    linesFile(`tmp/shop/chats/${PARENT}/child.jsonl`, [
      header("child", "subagent"),
      prompt(3, "Look."),
      answer(4, 500),
      { $set: { summary: "The worker's answer" } },
    ]),
    { path: "tmp/shop/.project_root", text: "/srv/shop" },
  ];
}
