export interface DemoRepo {
  name: string;
  people: string[];
  firstNumber: number;
  /** Changes on an average working day. */
  pace: number;
  /** Each subject lives in one module. */
  subjects: [subject: string, module: string][];
}

export const SETTLEMENT: DemoRepo = {
  name: "example/settlement",
  people: ["engineer-1", "engineer-2", "engineer-3"],
  firstNumber: 412,
  pace: 2.4,
  subjects: [
    ["partner retry fees", "src/fees"],
    ["tiered fee schedules", "src/fees"],
    ["refund netting", "src/ledger"],
    ["chargeback entries", "src/ledger"],
    ["payout batches", "src/payouts"],
    ["bank holiday cut-offs", "src/payouts"],
    ["currency rounding", "src/money"],
    ["statement exports", "src/statements"],
    ["bank file matching", "src/reconciliation"],
    ["partner webhooks", "src/webhooks"],
  ],
};

export const STOREFRONT: DemoRepo = {
  name: "example/storefront",
  people: ["engineer-4", "engineer-5"],
  firstNumber: 1287,
  pace: 1.2,
  subjects: [
    ["saved baskets", "app/basket"],
    ["guest checkout", "app/checkout"],
    ["address lookup", "app/checkout"],
    ["search filters", "app/search"],
    ["product galleries", "app/catalogue"],
    ["stock badges", "app/catalogue"],
    ["order history", "app/account"],
    ["gift cards", "app/payments"],
  ],
};

export const VERBS = [
  "Fix",
  "Simplify",
  "Speed up",
  "Validate",
  "Add metrics to",
  "Handle time zones in",
  "Add an audit trail to",
  "Cover edge cases in",
];
