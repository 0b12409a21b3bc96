import { asOf } from "@/lib/changes/as-of";
import type { Change } from "@/lib/changes/change";
import { factsOf } from "@/lib/changes/facts";
import { changeSettings } from "@/lib/changes/settings";
import type { Subject } from "./evidence";
import { type FlowSettings, flowSettings, rulesOf } from "./settings";

/** These changes, numbered in order, as they were known at an instant. */
export function aSubject(all: Change[], at: number, flow: Partial<FlowSettings> = {}): Subject {
  const settings = changeSettings.parse({});
  const numbered = all.map((change, index) => ({ ...change, number: index + 1 }));
  const repo = "example/service";
  return {
    repo,
    changes: asOf(factsOf(numbered, settings), at, settings),
    at,
    refreshedAt: at,
    rules: rulesOf(flowSettings.parse(flow), repo, "UTC"),
  };
}
