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

/** Follows one thread's window through its events. */
export class Stepper {
  readonly steps: Step[] = [];
  private readonly window = new Window(() => undefined);
  private readonly thread: LoggedThread;
  private readonly origin: Origin;
  private readonly items: Items;
  private readonly rewinds: Rewinds;
  private gap: Gap = { arrived: [] };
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
    if (abandoned.length > 0) {
      const left = new Set(abandoned);
      this.remove("rewind", (item) => left.has(item));
    }
    const items = input.blocks.map((block) => this.items.of(block));
    this.rewinds.note(items, this.steps.length, input.id);
    for (const item of items) {
      this.gap.arrived.push(item);
      if (item.block?.kind === "tool-result") this.gap.toolsEndedAt = input.at;
    }
  }

  compact({ clearedResults, forced }: CompactionEvent): void {
    if (clearedResults) {
      const cleared = new Set(clearedResults);
      const isCleared = ({ block }: Item) => block?.kind === "tool-result" && cleared.has(block.id);
      this.remove("cleared-results", isCleared);
    } else {
      const reset = forced ? "forced-compaction" : "compaction";
      this.gap = { arrived: [], reset, leaves: ({ component }) => component !== "baseline" };
    }
  }

  /** Everything so far was a parent's history, replayed without its counts. */
  inherit(): void {
    if (this.hasOpened) return;
    this.isFork = true;
    this.gap = { arrived: [] };
  }

  call(call: Call): void {
    const { gap, window } = this;
    const { reset, toolsEndedAt } = gap;
    const step: Step = { call, reset, resized: [], entered: [], written: [], toolsEndedAt };
    const context = windowSizeOf(call);
    if (!this.hasOpened) step.reset = undefined;
    else if (gap.leaves) this.resize(step, removing(window.residents, gap.leaves));
    // A result can be logged before the call that asked for it.
    const early = gap.arrived.filter(({ use }) => use && call.blocks.includes(use));
    if (early.length > 0) gap.arrived = gap.arrived.filter((item) => !early.includes(item));

    if (context < window.tokens) {
      step.reset ??= "shrink";
      this.resize(step, shrinking(window.residents, context));
    } else {
      step.entered = this.fill(context - window.tokens, call).filter(({ tokens }) => tokens > 0);
      window.apply({ resized: [], entered: step.entered });
    }
    this.hasOpened ||= context > 0;
    step.written = this.write(call);
    const unlogged = step.entered.filter(({ component }) => component === "unexplained");
    this.rewinds.note(unlogged.concat(step.written), this.steps.push(step));
    this.gap = { arrived: early };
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
    this.window.apply({ resized, entered: [] });
  }

  /** The items that make up the window's growth, sized. */
  private fill(growth: number, { setup: { model } }: Call): Item[] {
    if (this.thread.header.contentless) return [itemOf("unexplained", growth)];
    const { arrived, leaves } = this.gap;
    let left = growth;
    const size = (items: Item[], sizes: number[]) => {
      items.forEach((item, index) => {
        item.tokens = sizes[index] ?? 0;
        left -= item.tokens;
      });
    };
    if (!this.hasOpened) {
      size(arrived, estimatesWithin(left, arrived, model));
      return openingItems(left, this.thread, this.isFork, this.origin).concat(arrived);
    }
    if (isCompaction(this.gap)) {
      size(arrived, estimatesWithin(left, arrived, model));
      return arrived.concat(itemOf("unexplained", left));
    }
    const last = this.steps.at(-1);
    const written = last && !last.written.some((item) => leaves?.(item)) ? last.written : [];
    if (last && written.length > 0) {
      const output = outputWithin(left, last.call, written, arrived);
      size(written, splitOutput(output, written, last.call));
    }
    size(arrived, splitArrivals(left, arrived, model));
    return written.concat(arrived, left > 0 ? itemOf("unexplained", left) : []);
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
    written.forEach((item, index) => {
      item.outputTokens = shares[index] ?? 0;
    });
    return written;
  }
}
