import type { LoggedThread } from "@/lib/ledger/logged";
import { sumOf } from "@/lib/ledger/tokens";
import type { Step } from "@/lib/ledger/trace";
import { Stepper, type StepperOptions } from "./stepper";

/** Sizes everything in a thread's window, call by call, from the provider's counts. */
export function stepsOf(thread: LoggedThread, options: StepperOptions): Step[] {
  const stepper = new Stepper(thread, options);
  for (const event of thread.events) {
    if (event.kind === "input") stepper.arrive(event);
    else if (event.kind === "compaction") stepper.compact(event);
    else if (event.aside) continue;
    else if (sumOf(event.tokens) > 0) stepper.call(event);
    else if (event.copied) stepper.inherit();
  }
  return stepper.steps;
}
