import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { print, printJson, warn } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { syncChanges, syncInput } from "@/ingest/changes/sync";
import type { SyncProgress } from "@/ingest/changes/sync-repo";
import { FEED_LABELS } from "@/lib/changes/labels";
import { outcomeText, progressText } from "@/lib/changes/outcome-text";
import { UserError } from "@/lib/errors/user-error";
import { relink } from "./relink";

const QUIET_FOR_MS = 3000;

function progressPrinter(): (progress: SyncProgress) => void {
  let lastAt = Date.now();
  return (progress) => {
    if (!progress.waiting && Date.now() - lastAt < QUIET_FOR_MS) return;
    lastAt = Date.now();
    warn(`${progress.repo}: ${progressText(progress)}`);
  };
}

export default defineCommand({
  summary: "Read a repo's changes from GitHub, GitLab or a local clone",
  examples: [
    "outlay changes sync example/service",
    "outlay changes sync https://gitlab.com/example/service --since 2026-01-01",
    "outlay changes sync .",
  ],
  arguments: ["source"],
  input: syncInput.extend({ json: jsonField }),
  async run({ json, ...input }) {
    const result = await withStore(async (store) => {
      const synced = await syncChanges(store, input, { onProgress: progressPrinter() });
      await relink(store);
      return synced;
    });
    if (json) printJson(result);
    for (const outcome of result.repos) {
      for (const warning of outcome.warnings) warn(warning);
      if (!json) print(`${outcome.repo} (${FEED_LABELS[outcome.kind]}): ${outcomeText(outcome)}`);
    }
    const problems = result.repos.flatMap(({ repo, problem }) =>
      problem ? `${repo}: ${problem}` : [],
    );
    if (problems.length > 0) throw new UserError(problems.join("\n"));
  },
});
