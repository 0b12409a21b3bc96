import amend from "@/lib/actions/flow/pilot-amend";
import create from "@/lib/actions/flow/pilot-create";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { DAY, startOfDay } from "@/lib/time/zone";
import { demoChanges } from "../changes";
import { STOREFRONT } from "../repos";
import type { DemoStep } from "./step";

/** The changes, a pilot that should expand and one that should stop. */
export const seedFlow: DemoStep = async (store, plan) => {
  await writeChanges(store, demoChanges(plan), { now: plan.now });
  const { baseline, trial } = plan;
  const context = await readContext(store);
  const onTrialDay = (day: number) => ({
    ...context,
    now: startOfDay(trial.from, "UTC") + (day - 0.5) * DAY,
  });
  const shared = { baseline, trial, timeZone: "UTC", limits: { maxLines: 250 } };
  const authorMinutes = { "no-signal": 120, "agent-assisted": 45, "agent-authored": 30 };
  await create.run(onTrialDay(0), {
    terms: {
      ...shared,
      name: "settlement",
      repo: plan.pilotRepo,
      frozenPaths: ["src/ledger/index.ts"],
      cost: { authorMinutes, confirmed: true },
    },
  });
  await create.run(onTrialDay(0), {
    terms: { ...shared, name: "storefront", repo: STOREFRONT.name, cost: { confirmed: true } },
  });
  await amend.run(onTrialDay(15), {
    name: "storefront",
    reason: "Reviewers agreed to carry more while the hosted agent is tried.",
    terms: { limits: { wipPerReviewer: 4 } },
  });
};
