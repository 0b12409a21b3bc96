import { formatRange } from "@/lib/format/dates";
import type { SourceName } from "@/lib/ledger/vocabulary";

export interface Plan {
  name: string;
  source: SourceName;
  monthlyPrice: number;
  currency?: string;
  seats: number;
  from: string;
  to?: string;
  person?: string;
  projects: string[];
}

export interface Use {
  day: string;
  source: string;
  person: string;
  project: string;
}

export const sameName = (first: string, second: string) =>
  first.toLowerCase() === second.toLowerCase();

export function coversProject({ projects }: Plan, project: string): boolean {
  return projects.length === 0 || projects.some((name) => sameName(name, project));
}

export function runsOn({ from, to }: Plan, day: string): boolean {
  return from <= day && day <= (to ?? day);
}

/** Returns a function that finds the plan behind some usage. Plans never overlap. */
export function planFinder<Known extends Plan>(
  plans: readonly Known[],
): (use: Use) => Known | undefined {
  const byPerson = Map.groupBy(plans, ({ person }) => person?.toLowerCase());
  return (use) => {
    const covers = (plan: Plan) =>
      plan.source === use.source && runsOn(plan, use.day) && coversProject(plan, use.project);
    return (
      byPerson.get(use.person.toLowerCase())?.find(covers) ?? byPerson.get(undefined)?.find(covers)
    );
  };
}

function overlap(first: Plan, second: Plan): boolean {
  return (
    first.source === second.source &&
    (runsOn(first, second.from) || runsOn(second, first.from)) &&
    (first.projects.length === 0 || first.projects.some((name) => coversProject(second, name)))
  );
}

export function describePlan({ name, person, projects, from, to }: Plan): string {
  const scope = projects.length > 0 ? ` on ${projects.join(", ")}` : "";
  return `${name} (${person ?? "everyone"}${scope}, ${formatRange(from, to)})`;
}

/** Names two plans that would both cover the same call, if there are any. */
export function describeOverlap(plans: readonly Plan[]): string | undefined {
  const byPerson = Map.groupBy(plans, ({ person }) => person?.toLowerCase());
  for (const plan of plans) {
    const rivals = plan.person ? (byPerson.get(plan.person.toLowerCase()) ?? []) : plans;
    const other = rivals.find((rival) => rival !== plan && overlap(plan, rival));
    if (!other) continue;
    return `${describePlan(plan)} overlaps ${describePlan(other)}. End one before the other starts, or give them different people or projects.`;
  }
  return undefined;
}
