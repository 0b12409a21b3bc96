import * as z from "zod";
import type { Table } from "@/lib/format/table";
import { defineReport } from "../define";

const EXAMPLE = {
  repo: "example/service",
  number: 1,
  title: "Add a fee for partner retries",
  author: "engineer-1",
  state: "merged",
  createdAt: "2026-06-10 09:00",
  readyAt: "2026-06-10 10:00",
  firstReviewAt: "2026-06-10 14:30",
  approvedAt: "2026-06-11 09:15",
  mergedAt: "2026-06-11 09:40",
  closedAt: "",
  reviewers: "engineer-2",
  branch: "retry-fee",
  additions: 120,
  deletions: 14,
  files: "src/fees/retry.ts; src/fees/retry.test.ts",
  reviewMinutes: 25,
  reworkMinutes: 10,
  authorMinutes: "",
  incidentAt: "",
  incident: "",
};

export function templateTable(rows: (typeof EXAMPLE)[]): Table {
  return {
    columns: Object.keys(EXAMPLE).map((title) => ({ title, format: "text" })),
    rows: rows.map(Object.values),
  };
}

export default defineReport({
  summary: "A table to fill in and import, with one example row",
  audience: "member",
  input: z.object({}),
  run: async () => [EXAMPLE],
  table: templateTable,
});
