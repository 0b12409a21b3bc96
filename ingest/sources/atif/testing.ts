import { secondsIn } from "../testing";

export function trajectory(id: string, steps: object[], more: object = {}) {
  return {
    schema_version: "ATIF-v1.7",
    session_id: "run",
    trajectory_id: id,
    agent: { name: "example", model_name: "gpt-5" },
    steps: steps.map((step, index) => ({
      step_id: index + 1,
      timestamp: secondsIn(index),
      ...step,
    })),
    ...more,
  };
}

export function answer(prompt_tokens: number, more: object = {}) {
  return {
    source: "agent",
    message: "Yes.",
    metrics: { prompt_tokens, completion_tokens: 10 },
    ...more,
  };
}

export function dispatching(reference: object) {
  return answer(1000, {
    tool_calls: [
      { tool_call_id: "t", function_name: "hand_over", arguments: { task: "Review the fee." } },
    ],
    observation: {
      results: [{ source_call_id: "t", content: "Fine.", subagent_trajectory_ref: [reference] }],
    },
  });
}

export const WORKER = trajectory("worker", [
  { source: "user", message: "Review the fee." },
  answer(500),
]);

/** A dispatch with its worker inside, and a compaction. They hold three calls. */
export const SAMPLE = trajectory(
  "main",
  [
    { source: "user", message: "Add a fee." },
    dispatching({ trajectory_id: "worker" }),
    { source: "system", message: "So far.", extra: { context_management: { type: "compaction" } } },
    answer(999),
  ],
  { subagent_trajectories: [WORKER] },
);
