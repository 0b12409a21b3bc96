import { NANO_USD } from "@/lib/ledger/rows";
import type { CallLink } from "@/lib/ledger/trace";
import type { Role } from "@/lib/ledger/vocabulary";
import { sumOfColumn } from "@/lib/store/changes/linked-spend";
import { readFamily } from "@/lib/store/evidence/read";
import type { Sql } from "@/lib/store/store";

/** Instants; `until` is exclusive. */
export interface Span {
  since?: number;
  until?: number;
}

function withRuns(sql: Sql) {
  return sql
    .selectFrom("Slice")
    .innerJoin("Run", (join) =>
      join.onRef("Run.family", "=", "Slice.family").onRef("Run.id", "=", "Slice.run"),
    );
}

function unlinkedIn(sql: Sql, { since = 0, until = Number.MAX_SAFE_INTEGER }: Span) {
  return sql
    .selectFrom("Slice")
    .where("change", "=", "")
    .where("quarter", ">=", since)
    .where("quarter", "<", until)
    .select([
      sumOfColumn("nanoUsd").as("nanoUsd"),
      sumOfColumn("unpricedCalls").as("unpricedCalls"),
    ]);
}

export async function readUnlinkedSpend(sql: Sql, span: Span) {
  const { nanoUsd, unpricedCalls } = await unlinkedIn(sql, span).executeTakeFirstOrThrow();
  return { usd: nanoUsd / NANO_USD, unpricedCalls };
}

/** Each run's unlinked spend, dearest first. */
export async function readUnlinkedRuns(sql: Sql, span: Span) {
  const sums = unlinkedIn(sql, span).select(["family", "run"]).groupBy(["family", "run"]);
  const rows = await sql
    .selectFrom(sums.as("sums"))
    .innerJoin("Run", (join) =>
      join.onRef("Run.family", "=", "sums.family").onRef("Run.id", "=", "sums.run"),
    )
    .select(["run", "source", "project", "repo", "nanoUsd", "sums.unpricedCalls"])
    .orderBy("nanoUsd", "desc")
    .orderBy("sums.unpricedCalls", "desc")
    .orderBy("run")
    .execute();
  return rows.map(({ nanoUsd, ...run }) => ({ ...run, usd: nanoUsd / NANO_USD }));
}

/** The spend of one change or one run, by run, change, role, rule and branch. */
export async function readLinks(sql: Sql, of: { change: string } | { run: string }) {
  const keys = [
    "Run.family",
    "run",
    "title",
    "Run.project",
    "repo",
    "Run.person",
    "startedAt",
    "endedAt",
  ] as const;
  const parts = ["change", "Slice.role", "linkRule", "branch"] as const;
  const rows = await withRuns(sql)
    .where((where) =>
      "change" in of ? where("change", "=", of.change) : where("Run.id", "=", of.run),
    )
    .select([...keys, ...parts])
    .select(({ fn }) => [
      sumOfColumn("nanoUsd").as("nanoUsd"),
      sumOfColumn("calls").as("calls"),
      sumOfColumn("unpricedCalls").as("unpricedCalls"),
      fn.min("quarter").as("firstQuarter"),
      fn.max("quarter").as("lastQuarter"),
    ])
    .groupBy([...keys, ...parts])
    .orderBy("firstQuarter")
    .execute();
  return rows.map(({ nanoUsd, role, linkRule, ...row }) => ({
    ...row,
    role: role as Role,
    rule: linkRule as CallLink["rule"] | "",
    usd: nanoUsd / NANO_USD,
  }));
}
export type LinkRow = Awaited<ReturnType<typeof readLinks>>[number];

/** The files that a family's calls edited or wrote within a span. */
export async function readEditedPaths(sql: Sql, family: number, span: Required<Span>) {
  const paths = new Set<string>();
  for (const { events } of (await readFamily(sql, family))?.family.batches ?? []) {
    for (const event of events) {
      if (event.kind !== "call" || event.at < span.since || event.at > span.until) continue;
      for (const { action, path } of event.blocks) {
        if (path && (action === "edit" || action === "write")) paths.add(path);
      }
    }
  }
  return paths;
}
