import { UserError } from "@/lib/errors/user-error";
import type { Pilot, PilotVersion } from "@/lib/pilot/terms";
import type { Sql } from "./store";

/** The newest first. */
export async function readPilots(sql: Sql): Promise<Pilot[]> {
  const rows = await sql.selectFrom("PilotVersion").selectAll().orderBy("position").execute();
  const pilots = new Map<string, Pilot>();
  for (const { name, at, author, reason, terms } of rows) {
    const version: PilotVersion = { at, author, reason, terms: JSON.parse(terms) };
    pilots.set(name, [...(pilots.get(name) ?? []), version] as Pilot);
  }
  return [...pilots.values()].sort(
    ([one], [other]) => other.at - one.at || one.terms.name.localeCompare(other.terms.name),
  );
}

export function isNamed([{ terms }]: Pilot, name: string): boolean {
  return terms.name.toLowerCase() === name.toLowerCase();
}

export async function readPilot(sql: Sql, name: string): Promise<Pilot> {
  const pilots = await readPilots(sql);
  const found = pilots.find((pilot) => isNamed(pilot, name));
  if (found) return found;
  const names = pilots.map(([{ terms }]) => terms.name).join(", ");
  const advice = names ? `Choose from ${names}.` : "Create one with `outlay pilot create`.";
  throw new UserError(`There is no pilot named ${name}. ${advice}`, "not-found");
}

export async function addPilotVersion(sql: Sql, position: number, version: PilotVersion) {
  const { terms } = version;
  await sql
    .insertInto("PilotVersion")
    .values({ ...version, name: terms.name, position, terms: JSON.stringify(terms) })
    .execute();
}

export async function removePilot(sql: Sql, name: string): Promise<void> {
  await sql.deleteFrom("PilotVersion").where("name", "=", name).execute();
}
