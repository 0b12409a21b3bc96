import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/components/data/request";
import type { SyncOutcome, SyncProgress } from "@/ingest/changes/sync-repo";

interface Line {
  progress?: SyncProgress;
  summary?: { repos: SyncOutcome[] };
  error?: string;
}

/** Runs a sync, and follows its progress. It goes on in the server if the page is left. */
export function useSync() {
  const client = useQueryClient();
  const [progress, setProgress] = useState<SyncProgress>();
  async function sync(input: Record<string, string | undefined>): Promise<SyncOutcome[]> {
    setProgress(undefined);
    const headers = { "Content-Type": "application/json", Accept: "application/x-ndjson" };
    const { body } = await request("/api/changes/sync", {
      method: "POST",
      headers,
      body: JSON.stringify(input),
    });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      const line: Line = JSON.parse(lines.at(-1) ?? "{}");
      if (line.error) throw new Error(line.error.replace(/with --forge.*/, "under Forge"));
      if (line.summary) return line.summary.repos;
      if (line.progress) setProgress(line.progress);
    }
    throw new Error("The sync broke off. What was read is kept: sync again to carry on.");
  }
  const mutation = useMutation({ mutationFn: sync, onSettled: () => client.invalidateQueries() });
  return { ...mutation, progress };
}
