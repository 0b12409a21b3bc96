import type { InputEvent } from "@/lib/ledger/evidence";
import type { LoggedThread } from "@/lib/ledger/logged";
import type { Item, Step } from "@/lib/ledger/trace";

/** Remembers the points that a thread's prompts go on from, to tell what a rewind abandons. */
export class Rewinds {
  private readonly targets = new Set<number>();
  private readonly marks = new Map<number, { items: number; steps: number }>();
  private readonly items: Item[] = [];

  constructor({ events }: LoggedThread) {
    for (const event of events) {
      if (event.kind === "input" && event.parent !== undefined) this.targets.add(event.parent);
    }
  }

  /** Notes items that arrived, or were written, once this many steps had been taken. */
  note(items: readonly Item[], steps: number, inputId?: number): void {
    if (this.targets.size === 0) return;
    for (const item of items) this.items.push(item);
    for (const { block } of items) this.mark(block?.id, steps);
    this.mark(inputId, steps);
  }

  noteStep({ entered, written }: Step, steps: number): void {
    if (this.targets.size === 0) return;
    for (const item of entered) if (item.component === "unexplained") this.items.push(item);
    this.note(written, steps);
  }

  /** The items that came after the point that this input goes on from, if a call did too. */
  abandonedBy({ parent }: InputEvent, steps: number): Set<Item> | undefined {
    const mark = parent === undefined ? undefined : this.marks.get(parent);
    const isRewind = mark && mark.steps < steps && mark.items < this.items.length;
    return isRewind ? new Set(this.items.slice(mark.items)) : undefined;
  }

  private mark(id: number | undefined, steps: number): void {
    if (id !== undefined && this.targets.has(id)) {
      this.marks.set(id, { items: this.items.length, steps });
    }
  }
}
