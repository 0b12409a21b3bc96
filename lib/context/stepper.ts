import type { CompactionEvent, InputEvent } from "@/lib/ledger/evidence";
import type { LoggedThread } from "@/lib/ledger/logged";
import { isCompaction, windowSizeOf } from "@/lib/ledger/steps";
import type { Call, Item, Step } from "@/lib/ledger/trace";
import { Items, itemOf } from "./items";
import { type Origin, openingItems } from "./opening";
import { removing, shrinking } from "./resets";
import { Rewinds } from "./rewinds";
import type { ContextSettings } from "./settings";
import { estimatesWithin, outputWithin, splitArrivals, splitOutput } from "./sizes";
import { isAwaitedWork } from "./tool-time";
import { Window } from "./window";

export interface StepperOptions extends Origin, ContextSettings {}

/** What happened since the last call. */
interface Gap {
  arrived: Item[];
  toolsEndedAt?: number;
  reset?: Step["reset"];
  /** The items that the reset removes. */
  leaves?(item: Item): boolean;
}

/** Shared, since a long thread has many steps and few of them resize anything. */
const NONE: readonly never[] = [];

function gapOf(arrived: Item[], reset?: Gap["reset"], leaves?: Gap["leaves"]): Gap {
  return { arrived, toolsEndedAt: undefined, reset, leaves };
}

function hasSize({ tokens }: Item): boolean {
  return tokens > 0;
}

/** Gives the items their sizes, and returns the sum. */
function give(items: readonly Item[], sizes: readonly number[]): number {
  let total = 0;
  let index = 0;
  for (const item of items) {
    item.tokens = sizes[index++] ?? 0;
    total += item.tokens;
  }
  return total;
}

/** Follows one thread's window through its events. */
export class Stepper {
  readonly steps: Step[] = [];
  private readonly window = new Window(() => undefined);
  private readonly thread: LoggedThread;
  private readonly origin: Origin;
  private readonly items: Items;
  private readonly rewinds: Rewinds;
  private gap = gapOf([]);
  private isFork: boolean;
  private hasOpened = false;

  constructor(thread: LoggedThread, options: StepperOptions) {
    this.thread = thread;
    this.origin = options;
    this.items = new Items(thread, options.specWords);
    this.rewinds = new Rewinds(thread);
    this.isFork = thread.header.forkOf !== undefined;
  }

  arrive(input: InputEvent): void {
    const abandoned = this.rewinds.abandonedBy(input, this.steps.length);
    if (abandoned) this.remove("rewind", (item) => abandoned.has(item));
    const items = input.blocks.map((block) => this.items.of(block));
    this.rewinds.note(items, this.steps.length, input.id);
    for (const item of items) {
      this.gap.arrived.push(item);
      if (isAwaitedWork(item)) this.gap.toolsEndedAt = input.at;
    }
  }

  compact({ clearedResults, forced }: CompactionEvent): void {
    if (clearedResults) {
      const cleared = new Set(clearedResults);
      const isCleared = ({ block }: Item) => block?.kind === "tool-result" && cleared.has(block.id);
      this.remove("cleared-results", isCleared);
    } else {
      const reset = forced ? "forced-compaction" : "compaction";
      this.gap = gapOf([], reset, ({ component }) => component !== "baseline");
    }
  }

  /** Everything so far was a parent's history, replayed without its counts. */
  inherit(): void {
    if (this.hasOpened) return;
    this.isFork = true;
    this.gap = gapOf([]);
  }

  call(call: Call): void {
    const { gap, window } = this;
    const { reset, toolsEndedAt } = gap;
    const step: Step = { call, reset, resized: NONE, entered: NONE, written: NONE, toolsEndedAt };
    const context = windowSizeOf(call);
    if (!this.hasOpened) step.reset = undefined;
    else if (gap.leaves) this.resize(step, removing(window.residents, gap.leaves));
    const early = this.takeEarly(call);

    if (context < window.tokens) {
      step.reset ??= "shrink";
      this.resize(step, shrinking(window.residents, context));
    } else {
      const items = this.fill(context - window.tokens, call);
      step.entered = items.every(hasSize) ? items : items.filter(hasSize);
      for (const item of step.entered) window.enter(item);
    }
    this.hasOpened ||= context > 0;
    step.written = this.write(call);
    this.rewinds.noteStep(step, this.steps.push(step));
    this.gap = gapOf(early);
  }

  /** A result can be logged before the call that asked for it. */
  private takeEarly({ blocks }: Call): Item[] {
    const early: Item[] = [];
    for (const item of this.gap.arrived)
      if (item.use && blocks.includes(item.use)) early.push(item);
    if (early.length > 0)
      this.gap.arrived = this.gap.arrived.filter((item) => !early.includes(item));
    return early;
  }

  private remove(reset: Step["reset"], leaves: (item: Item) => boolean): void {
    const { gap } = this;
    const earlier = gap.leaves;
    gap.reset ??= reset;
    gap.leaves = earlier ? (item) => earlier(item) || leaves(item) : leaves;
    gap.arrived = gap.arrived.filter((item) => !leaves(item));
  }

  private resize(step: Step, resized: Step["resized"]): void {
    step.resized = step.resized.concat(resized);
    this.window.resize(resized);
  }

  /** The items that make up the window's growth, sized. */
  private fill(growth: number, { setup: { model } }: Call): Item[] {
    if (this.thread.header.contentless) return [itemOf("unexplained", growth)];
    const { arrived, leaves } = this.gap;
    if (!this.hasOpened || isCompaction(this.gap)) {
      const left = growth - give(arrived, estimatesWithin(growth, arrived, model));
      return this.hasOpened
        ? arrived.concat(itemOf("unexplained", left))
        : openingItems(left, this.thread, this.isFork, this.origin).concat(arrived);
    }
    let left = growth;
    const last = this.steps.at(-1);
    const written = last && !(leaves && last.written.some(leaves)) ? last.written : NONE;
    if (last && written.length > 0) {
      const output = outputWithin(left, last.call, written, arrived);
      left -= give(written, splitOutput(output, written, last.call));
    }
    left -= give(arrived, splitArrivals(left, arrived, model));
    const logged = written.concat(arrived);
    return left > 0 ? logged.concat([itemOf("unexplained", left)]) : logged;
  }

  private write(call: Call): Item[] {
    const blocks = this.thread.header.contentless ? [] : call.blocks;
    const written = blocks.map((block) => this.items.of(block));
    const hidesThinking = call.reasoningTokens && !blocks.some(({ kind }) => kind === "thinking");
    const isAllThinking = call.reasoningTokens === call.tokens.output;
    if (written.length === 0 && !(hidesThinking && isAllThinking)) {
      written.push(itemOf("unexplained"));
    }
    if (hidesThinking) written.unshift(itemOf("thinking"));
    const shares = splitOutput(call.tokens.output, written, call);
    let index = 0;
    for (const item of written) item.outputTokens = shares[index++] ?? 0;
    return written;
  }
}
