import { UserError } from "@/lib/errors/user-error";
import { ROLES, type Role } from "@/lib/ledger/vocabulary";

export type CacheLifetime = "5m" | "1h";

export interface Levers {
  briefsByReference?: boolean;
  compactAtIncrements?: boolean;
  scopedReviews?: boolean;
  offloadSearch?: boolean;
  rollover?: number;
  cache?: CacheLifetime;
  models?: Partial<Record<Role, string>>;
}

/** Every form that a lever takes, with what it changes. */
export const LEVER_FORMS = {
  "briefs-by-reference": "Controllers keep a pointer to each brief, not its text",
  "compact-at-increments": "Controllers compact before each new increment",
  "rollover=N": "Any thread compacts when its window passes N tokens",
  "scoped-reviews": "Later review rounds read only what the remediation changed",
  "offload-search": "Long runs of searches move from the main thread to a worker",
  "model:ROLE=MODEL": "One role's tokens at another model's prices",
  "cache=5m": "Claude's five-minute cache throughout",
  "cache=1h": "Claude's one-hour cache throughout",
} as const;

const FIXED = new Map<string, Levers>([
  ["briefs-by-reference", { briefsByReference: true }],
  ["compact-at-increments", { compactAtIncrements: true }],
  ["scoped-reviews", { scopedReviews: true }],
  ["offload-search", { offloadSearch: true }],
  ["cache=5m", { cache: "5m" }],
  ["cache=1h", { cache: "1h" }],
]);

/** The levers that take no value. */
export const PLAIN_LEVERS = [...FIXED.keys()];

/** With every key present all sets of levers have one shape, which keeps a replay's loop quick. */
const NO_LEVERS: Levers = {
  briefsByReference: false,
  compactAtIncrements: false,
  scopedReviews: false,
  offloadSearch: false,
  rollover: undefined,
  cache: undefined,
};

export function parseLevers(texts: readonly string[]): Levers {
  const levers: Levers = {};
  const models: Partial<Record<Role, string>> = {};
  for (const text of texts) {
    const { models: model, ...lever } = parseLever(text.trim());
    assignOnce(levers, lever, text);
    assignOnce(models, model ?? {}, text);
  }
  return { ...NO_LEVERS, ...levers, models };
}

function assignOnce(all: Record<string, unknown> | Levers, more: object, text: string): void {
  const taken = new Map(Object.entries(all));
  for (const [name, value] of Object.entries(more)) {
    if ((taken.get(name) ?? value) !== value) {
      throw new UserError(`The lever "${text}" contradicts an earlier one. Give only one of them.`);
    }
  }
  Object.assign(all, more);
}

function parseLever(text: string): Levers {
  const fixed = FIXED.get(text.toLowerCase());
  if (fixed) return fixed;
  if (/^rollover\b/i.test(text)) return { rollover: parseRollover(text) };
  const [, roleName, model] = /^model:([^=]+)=(.+)$/i.exec(text) ?? [];
  if (roleName === undefined || model === undefined) {
    const forms = Object.keys(LEVER_FORMS).join(", ");
    throw new UserError(`There is no lever "${text}". The levers are: ${forms}.`);
  }
  const role = ROLES.find((name) => name === roleName.trim().toLowerCase());
  if (!role) {
    throw new UserError(`There is no role "${roleName}". The roles are: ${ROLES.join(", ")}.`);
  }
  return { models: { [role]: model.trim() } };
}

const LEAST_ROLLOVER = 1_000;

function parseRollover(text: string): number {
  const plain = text.toLowerCase().replace(/[,_](?=\d{3}(\D|$))/g, "");
  const [, digits, unit] = /^rollover=(\d+(?:\.\d+)?)([km]?)$/.exec(plain) ?? [];
  const scale = { k: 1e3, m: 1e6 }[unit ?? ""] ?? 1;
  const tokens = Math.round(Number(digits) * scale);
  if (tokens >= LEAST_ROLLOVER) return tokens;
  throw new UserError(
    `"${text}" needs a window of at least 1,000 tokens, such as rollover=150000 or rollover=150k.`,
  );
}

/** Levers of one slot contradict each other: two rollover sizes, or two models for a role. */
function slotOf(lever: string): string {
  return lever.split("=")[0]?.trim().toLowerCase() ?? "";
}

/** The levers with one more, which takes the place of any that it contradicts. */
export function withLever(levers: readonly string[], lever: string): string[] {
  return [...levers.filter((other) => slotOf(other) !== slotOf(lever)), lever];
}

export function toggleLever(levers: readonly string[], lever: string): string[] {
  return levers.includes(lever)
    ? levers.filter((other) => other !== lever)
    : withLever(levers, lever);
}

/** The best lever, and if that changes only prices, the best that changes a window too. */
export function openingLevers(ranking: { levers: { lever: string; savedShare: number | null }[] }) {
  const saving = ranking.levers
    .filter(({ savedShare }) => (savedShare ?? 0) > 0)
    .map(({ lever }) => lever);
  return [...new Set([saving[0], saving.find((lever) => !/^(model:|cache=)/.test(lever))])].filter(
    (lever) => lever !== undefined,
  );
}
