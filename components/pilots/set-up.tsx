import clsx from "clsx";
import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ApiError } from "@/components/data/request";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { refusedFields } from "@/components/ui/refusal";
import { BaselineStep, CeilingsStep, CriteriaStep, ServiceStep } from "./steps";
import {
  BASELINE_FIELDS,
  LIMIT_FIELDS,
  PATH_FIELDS,
  TRIAL_FIELDS,
  TYPED_FIELDS,
} from "./term-fields";
import { useSetUp } from "./use-set-up";
import { pilotHref } from "./verdict";

const STEPS = [
  {
    name: "Service",
    Fields: ServiceStep,
    title: "Choose the service",
    description:
      "Pick one with steady work and real review, and name what agents must leave alone.",
  },
  {
    name: "Baseline",
    Fields: BaselineStep,
    title: "Measure the baseline",
    description: "Four weeks of work as it is done today, then the trial.",
  },
  {
    name: "Ceilings",
    Fields: CeilingsStep,
    title: "Set the ceilings",
    description:
      "Small changes and a short queue keep review honest. Breaches are tracked each week.",
  },
  {
    name: "Criteria",
    Fields: CriteriaStep,
    title: "Agree the criteria",
    description:
      "To expand, cycle time and cost must both fall with 95% confidence, and these guardrails must hold. The terms lock when you create the pilot.",
  },
] as const;

const BASELINE_STEP = 1;

/** The fields of each step but the last. */
const EARLIER_FIELDS = [
  [{ key: "name", label: "Pilot name" }, { key: "repo", label: "Repo" }, ...PATH_FIELDS],
  [...BASELINE_FIELDS, ...TRIAL_FIELDS, ...TYPED_FIELDS],
  LIMIT_FIELDS,
].flatMap((fields, step) => fields.map(({ key, label }) => ({ name: key, label, step })));

/** The first step on which a refusal can be put right. */
function stepToMend(error: Error): number {
  const isNameTaken = error instanceof ApiError && error.status === 409;
  const steps = refusedFields(error.message, EARLIER_FIELDS).map(({ step }) => step);
  return isNameTaken ? 0 : Math.min(STEPS.length - 1, ...steps);
}

export function SetUp({ defaults }: { defaults: object }) {
  const router = useRouter();
  const create = useAction("pilot/create");
  const [index, setIndex] = useState(0);
  const state = useSetUp(defaults, index >= BASELINE_STEP);
  const { title, description, Fields } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;
  const heading = useRef<HTMLLIElement>(null);

  function goTo(step: number) {
    create.reset();
    flushSync(() => setIndex(step));
    // The buttons are below the fields, where the keyboard and a small screen would stay.
    heading.current?.focus();
  }

  function returnTo(step: number) {
    flushSync(() => setIndex(step));
    // The form goes to a refused field by itself, but a taken name is refused with none.
    if (document.activeElement === document.body) heading.current?.focus();
  }

  function goOn() {
    if (index === BASELINE_STEP && state.problem) return;
    if (!isLast) return goTo(index + 1);
    const { name, repo, terms } = state;
    const cost = { ...(terms.cost as object), confirmed: true };
    create.mutate(
      { terms: { ...terms, name, repo, cost } },
      {
        onSuccess: (created) => router.push(pilotHref(created.terms.name)),
        onError: (error) => returnTo(stepToMend(error)),
      },
    );
  }

  return (
    <>
      <ol className="grid grid-cols-4 gap-2">
        {STEPS.map(({ name }, place) => (
          <li
            key={name}
            ref={place === index ? heading : undefined}
            tabIndex={-1}
            aria-current={place === index ? "step" : undefined}
            className={clsx(
              "border-t-3 pt-1.5 font-medium",
              place <= index && "border-accent",
              place !== index && "text-muted",
            )}
          >
            {place + 1}. {name}
          </li>
        ))}
      </ol>
      <Card title={title} description={description}>
        <Form
          key={index}
          submit={isLast ? "Create and lock" : "Next"}
          action={create}
          onSubmit={goOn}
          buttons={index > 0 && <Button onClick={() => goTo(index - 1)}>Back</Button>}
        >
          <Fields state={state} />
        </Form>
      </Card>
    </>
  );
}
