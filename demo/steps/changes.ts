import setSetting from "@/lib/actions/settings/set";
import type { ChangePatch } from "@/lib/changes/merge";
import { readFacts } from "@/lib/store/changes/facts";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { HOUR, startOfDay } from "@/lib/time/zone";
import { Dice } from "../agent/dice";
import type { DemoPlan, WorkItem } from "../plan";
import type { DemoStep } from "./step";

const PATHS = {
  sharedPaths: ["src/money/index.ts", "app/catalogue/index.ts"],
  statefulPaths: ["src/ledger/index.ts", "app/payments/index.ts"],
};

/** What a clone would add. The flooded repo's agents take to weakening tests; the pilot's get contracts. */
function diffFactsOf(item: WorkItem, plan: DemoPlan): ChangePatch {
  const dice = new Dice(item.seed + 2);
  const isPilot = item.repo === plan.pilotRepo;
  const isInTrial = item.openedAt >= startOfDay(plan.trial.from, "UTC");
  const agentChance = isInTrial && !isPilot ? 0.35 : 0.08;
  const chance = item.work === "manual" && !item.hosted ? 0.04 : agentChance;
  const module = item.files[0]?.path.replace(/[^/]+$/, "**") ?? "**";
  const contract = { task: item.title, editable_files: [module], verification_gates: ["npm test"] };
  return {
    repo: item.repo,
    number: item.number,
    contract: isPilot && isInTrial && item.work !== "manual" ? contract : undefined,
    guardrails: {
      assertionsWeakened: dice.chance(chance) ? dice.between(1, 4) : 0,
      testsSkipped: Number(dice.chance(chance / 3)),
      verificationAltered: Number(dice.chance(chance / 6)),
    },
  };
}

export const seedChanges: DemoStep = async (store, plan) => {
  const context = await readContext(store);
  const merged = (await readFacts(context)).filter(({ state }) => state === "merged");
  const isMerged = new Set(merged.map(({ key }) => key));
  const diffs = plan.items
    .filter(({ repo, number }) => isMerged.has(`${repo}#${number}`))
    .map((item) => diffFactsOf(item, plan));
  // Each led to its change's revert, so the pilots' failure rates stay as they are.
  const incidents = merged
    .filter(({ failure, change }) => failure && change.repo !== plan.pilotRepo)
    .slice(-2)
    .map(({ change: { repo, number, revertedAt = 0 } }, index) => ({
      repo,
      number,
      incidents: [{ at: revertedAt - HOUR, label: `INC-${41 + index}` }],
    }));
  await writeChanges(store, [...diffs, ...incidents], plan);
  for (const [name, value] of Object.entries(PATHS)) {
    await setSetting.run(context, setSetting.input.parse({ key: ["changes", name], value }));
  }
};
