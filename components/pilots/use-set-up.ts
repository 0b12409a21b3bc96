import { useState } from "react";
import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import {
  LONGEST_PERIOD_DAYS,
  lengthOf,
  type Period,
  periodsProblem,
  USUAL_PERIOD_DAYS,
} from "@/lib/pilot/period";
import { leavesOf } from "@/lib/settings/tree";
import { addDays } from "@/lib/time/zone";
import { fieldsOf } from "./term-fields";
import { useDraft } from "./use-draft";

/** The pilot that is being set up, and its baseline as measured so far. */
export function useSetUp(defaults: object, measures: boolean) {
  const { today } = useStatus();
  const repos =
    useReport("gates")
      .data?.gates.map((gate) => gate.repo)
      .sort() ?? [];
  const [name, setName] = useState("");
  const [typedRepo, setRepo] = useState<string>();
  const [wantsTyped, setTyped] = useState<boolean>();
  const [confirmed, setConfirmed] = useState<Record<string, boolean>>({});
  const draft = useDraft({
    ...defaults,
    baseline: { from: addDays(today, -USUAL_PERIOD_DAYS), to: addDays(today, -1) },
    trial: { from: today, to: addDays(today, USUAL_PERIOD_DAYS - 1) },
  });
  const repo = typedRepo ?? repos[0] ?? "";
  const hasChanges = repos.includes(repo.trim().toLowerCase());
  const isTyped = wantsTyped ?? !hasChanges;
  const terms = draft.termsOf(fieldsOf({ isTyped }));
  const { baseline, trial, paths } = terms as {
    baseline?: Period;
    trial: Period;
    paths: string[] | null;
  };
  const isUsable = [baseline ?? trial, trial]
    .map(lengthOf)
    .every((days) => days >= 1 && days <= LONGEST_PERIOD_DAYS);
  const problem = isUsable
    ? periodsProblem(baseline, trial)
    : `Each period must end after it starts, and last at most ${LONGEST_PERIOD_DAYS} days.`;
  const isMeasured = measures && hasChanges && !isTyped && !problem;
  const measured = useReport(
    "pilot/baseline",
    {
      repo,
      path: paths ?? [],
      since: baseline?.from,
      until: baseline?.to,
      trialDays: lengthOf(trial),
      assume: leavesOf(terms.cost).map(({ path, value }) => `${path.join(".")}=${value ?? ""}`),
    },
    { enabled: isMeasured },
  );
  return {
    ...{
      name,
      setName,
      repo,
      setRepo,
      repos,
      hasChanges,
      isTyped,
      setTyped,
      confirmed,
      setConfirmed,
      draft,
      terms,
      problem,
    },
    measured: isMeasured ? measured : undefined,
  };
}

export type SetUpState = ReturnType<typeof useSetUp>;
