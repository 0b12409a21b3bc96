import type { Item, Step, ThreadTrace } from "@/lib/ledger/trace";
import type { Component } from "@/lib/ledger/vocabulary";

export interface Resident<Account> {
  item: Item;
  tokens: number;
  account: Account;
}

/** A thread's items in order of arrival. Each belongs to an account, which the caller chooses. */
export class Window<Account> {
  residents: Resident<Account>[] = [];
  tokens = 0;
  private readonly accountOf: (item: Item) => Account;
  private readonly onChange: (account: Account, tokens: number) => void;

  constructor(
    accountOf: (item: Item) => Account,
    onChange: (account: Account, tokens: number) => void = () => {},
  ) {
    this.accountOf = accountOf;
    this.onChange = onChange;
  }

  apply({ resized, entered }: Pick<Step, "resized" | "entered">): void {
    if (resized.length > 0) this.resize(resized);
    for (const item of entered) this.enter(item);
  }

  enter(item: Item): void {
    const account = this.accountOf(item);
    this.residents.push({ item, tokens: item.tokens, account });
    this.tokens += item.tokens;
    this.onChange(account, item.tokens);
  }

  resize(resized: Step["resized"]): void {
    const sizes = new Map<Item, number>();
    for (const { item, tokens } of resized) sizes.set(item, tokens);
    for (const resident of this.residents) {
      const change = (sizes.get(resident.item) ?? resident.tokens) - resident.tokens;
      if (change === 0) continue;
      resident.tokens += change;
      this.tokens += change;
      this.onChange(resident.account, change);
    }
    this.residents = this.residents.filter(({ tokens }) => tokens > 0);
  }
}

/** At each step, the tokens that each component holds. They add up to the call's context. */
export function windowsOf({ steps }: Pick<ThreadTrace, "steps">) {
  const held: Partial<Record<Component, number>> = {};
  const window = new Window(
    ({ component }) => component,
    (component, change) => {
      held[component] = (held[component] ?? 0) + change;
    },
  );
  return steps.map((step) => {
    window.apply(step);
    return { ...held };
  });
}
