import { SETTLEMENT } from "@/demo/repos";
import type { ActionName } from "@/lib/actions";
import type { ReportName } from "@/lib/reports";

/** What a tour names in its store. The month has ended, and is open. */
export interface Sights {
  run: string;
  change: string;
  month: string;
  email: string;
}

export interface Step {
  route?: ReportName | ActionName;
  input?: Record<string, unknown>;
  /** The command, where it is not the route's name with the input as its flags. */
  words?: string[];
  /** Its `id` is the one that the step before returned. */
  takesId?: boolean;
}

const repo = SETTLEMENT.name;
const PILOT = {
  name: "tour",
  repo,
  baseline: { from: "2026-03-02", to: "2026-03-29" },
  trial: { from: "2026-03-30", to: "2026-04-26" },
};
const AMENDMENT = { limits: { wipPerReviewer: 4 } };
const SETTINGS = "cost: { hourlyRate: 120 }";

function tagsOf({ run }: Sights): string {
  return `arm,run\ntour,${run}\n`;
}

/** The files that a tour's commands read, by name. */
export function filesOf(sights: Sights): Record<string, string> {
  return {
    "pilot.json": JSON.stringify(PILOT),
    "amendment.json": JSON.stringify(AMENDMENT),
    "settings.yaml": SETTINGS,
    "tags.csv": tagsOf(sights),
    "changes.csv": `repo,number,created at\n${repo},99999,${sights.month}-01\n`,
  };
}

/** Every report, over all time. */
export function questionsOf({ run, change, month }: Sights): Step[] {
  // biome-ignore format: a list of names
  const plain = [
    "status", "doctor", "report", "spend/summary", "spend/matrix", "spend/timeline", "runs",
    "findings", "levers", "study", "study/figures", "changes/list", "changes/summary",
    "changes/unlinked", "changes/repos", "changes/template", "gates", "pilot/list", "finance",
    "finance/brief", "finance/allocation", "finance/totals", "finance/billing", "team/list",
    "team/audit", "tokens",
  ] as const;
  const maintenance = { maintenanceNow: 4e5, maintenanceAfter: 1e5 };
  const cutover = { transitionCost: 6e5, cutoverProbability: 0.1, cutoverLoss: 1e6 };
  return [
    ...plain.map((route) => ({ route })),
    { route: "run", input: { run } },
    { route: "calls", input: { run } },
    { route: "items", input: { run } },
    { route: "changes/of-run", input: { run } },
    { route: "changes/show", input: { change } },
    { route: "whatif", input: { lever: "rollover=100000" } },
    { route: "compare", input: { split: `${month}-01` } },
    { route: "tags", words: ["tags", "list"] },
    { route: "flow", input: { repo } },
    { route: "gate", input: { repo } },
    { route: "pilot/status", input: { name: "settlement" } },
    { route: "pilot/baseline", input: { repo } },
    { route: "pilot/rewrite", input: { ...maintenance, ...cutover } },
    { route: "finance/checklist", input: { month } },
    { route: "config", words: ["config", "get"] },
  ];
}

/** Every action, in an order in which each has something to do. */
export function writesOf(sights: Sights): Step[] {
  const { run, change, month, email } = sights;
  const reason = "To time it";
  return [
    { route: "config/set", input: { key: "cost.hourlyRate", value: "100" } },
    {
      route: "config/import",
      input: { text: SETTINGS },
      words: ["config", "import", "settings.yaml"],
    },
    { route: "config/unset", input: { key: "cost.hourlyRate" } },
    { route: "role", input: { run, thread: run, role: "planner" } },
    { route: "changes/link", input: { run, change } },
    { route: "changes/reset-links", input: { run } },
    { route: "changes/log", input: { change, reviewMinutes: 40 } },
    { route: "tag", input: { arm: "tour", run } },
    {
      route: "tags/import",
      input: { file: btoa(tagsOf(sights)) },
      words: ["tags", "import", "tags.csv"],
    },
    { route: "tags/remove", input: { arm: "tour" } },
    { route: "pilot/create", input: { terms: PILOT }, words: ["pilot", "create", "pilot.json"] },
    {
      route: "pilot/amend",
      input: { name: PILOT.name, reason, terms: AMENDMENT },
      words: ["pilot", "amend", PILOT.name, "amendment.json", "--reason", reason],
    },
    { route: "pilot/delete", input: { name: PILOT.name } },
    { route: "finance/set", input: { budgets: [{ amount: 1000 }] } },
    { route: "finance/invoice/add", input: { month, amount: 100 } },
    { route: "finance/invoice/remove", takesId: true },
    { route: "finance/close", input: { month } },
    { route: "finance/reopen", input: { month, reason } },
    { route: "team/invite", input: { email: "invited@example.com" } },
    { route: "team/role", input: { email, role: "finance" } },
    { route: "team/reset", input: { email } },
    { route: "team/remove", input: { email } },
    { route: "tokens/create", input: { label: "Tour" } },
    { route: "tokens/revoke", takesId: true },
    { words: ["changes", "import", "changes.csv"] },
    { words: ["backup", "backup.gz"] },
    { words: ["restore", "backup.gz", "--replace"] },
    { route: "rebuild", words: ["doctor", "--rebuild"] },
    { route: "changes/forget", input: { repo, confirm: true } },
    { route: "delete", input: { project: "storefront", confirm: true } },
  ];
}
