import * as z from "zod";
import { countOf, formatBytes } from "@/lib/format/numbers";
import { formatChangeWarning } from "@/lib/format/warnings";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { checkStore, hasGoneQuiet, readFileProblems, readFilesBySource } from "@/lib/store/health";
import { describeLocation } from "@/lib/store/location";
import { defineReport } from "../define";
import { zoneOf } from "../fields";
import { callsAndGaps, describeGaps } from "../spend/totals";

const MOST_PROBLEMS = 100;

export default defineReport({
  summary: "Folders found, files skipped and why, unpriced models, and the store's health",
  audience: "admin",
  input: z.strictObject({}),

  async run(context) {
    const { store } = context;
    const health = await checkStore(store);
    const sources = await readFilesBySource(store.sql);
    const problems = await readFileProblems(store.sql, MOST_PROBLEMS);
    const { gaps } = await callsAndGaps(store.sql, { zone: zoneOf(context) });
    const folders = (await context.agentFolders?.()) ?? [];
    const warnings: string[] = [];
    for (const source of SOURCES) {
      const own = folders.filter((folder) => folder.source === source).map(({ path }) => path);
      if (await hasGoneQuiet(store.sql, source, own)) warnings.push(formatChangeWarning(source));
    }
    if (!health.consistent)
      warnings.push("The ledger's sums disagree. Run: outlay doctor --rebuild");
    return {
      folders,
      sources,
      problems: problems.files.map(({ problem, ...file }) => ({ ...file, reason: problem ?? "" })),
      problemFiles: problems.count,
      gaps,
      store: { dialect: store.dialect, location: describeLocation(store.location), ...health },
      warnings,
    };
  },

  table({ folders, sources, problems, problemFiles, gaps, store, warnings }) {
    const state = store.staleSessions
      ? `${countOf(store.staleSessions, "session")} still to be derived`
      : "up to date";
    const unlisted = problemFiles - problems.length;
    return {
      lead: `${store.location} holds ${countOf(store.calls, "call")} in ${formatBytes(store.bytes)}, ${state}.`,
      columns: ["Check", "Subject", "Result"].map((title) => ({ title, format: "text" })),
      rows: [
        ...folders.map(({ source, path, exists }) => [
          `${source} folder`,
          path,
          exists ? "found" : "not there",
        ]),
        ...sources.map(({ source, files }) => ["Read", source, countOf(files, "file")]),
        ...problems.map(({ path, reason }) => ["Skipped", path, reason]),
        ...gaps.unpricedModels.map((model) => [
          "Unpriced",
          model,
          "add it under prices in Settings",
        ]),
      ],
      notes: [
        ...(unlisted > 0 ? [`${countOf(unlisted, "more file")} had problems.`] : []),
        ...describeGaps({ ...gaps, skippedLines: 0 }),
        ...warnings,
      ],
    };
  },
});
