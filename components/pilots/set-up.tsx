import clsx from "clsx";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { BaselineStep, CeilingsStep, CriteriaStep, ServiceStep } from "./steps";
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

export function SetUp({ defaults }: { defaults: object }) {
  const router = useRouter();
  const create = useAction("pilot/create");
  const [index, setIndex] = useState(0);
  const state = useSetUp(defaults, index >= BASELINE_STEP);
  const { title, description, Fields } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;

  function goOn() {
    if (index === BASELINE_STEP && state.problem) return;
    if (!isLast) return setIndex(index + 1);
    const { name, repo, terms } = state;
    const cost = { ...(terms.cost as object), confirmed: true };
    create.mutate(
      { terms: { ...terms, name, repo, cost } },
      { onSuccess: (created) => router.push(pilotHref(created.terms.name)) },
    );
  }

  return (
    <>
      <ol className="grid grid-cols-4 gap-2">
        {STEPS.map(({ name }, place) => (
          <li
            key={name}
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
          submit={isLast ? "Create and lock" : "Next"}
          action={isLast ? create : undefined}
          onSubmit={goOn}
          buttons={index > 0 && <Button onClick={() => setIndex(index - 1)}>Back</Button>}
        >
          <Fields state={state} />
        </Form>
      </Card>
    </>
  );
}
