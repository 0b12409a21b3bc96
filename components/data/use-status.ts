import { useIsFetching, useQuery, useQueryClient } from "@tanstack/react-query";
import { createContext, useContext, useEffect, useRef } from "react";
import type { ReportResult } from "@/lib/reports";
import { getJson } from "./request";
import { REPORTS } from "./use-report";
import { useSession } from "./use-session";

export type Status = ReportResult<"status">;

const POLL_MS = 1000;
/** While new figures are on their way. On a team's server some nearly always are. */
const EAGER_POLL_MS = 200;

export const StatusContext = createContext<Status | null>(null);

/** The state of the store. The shell has it before any page is drawn. */
export function useStatus(): Status {
  const status = useContext(StatusContext);
  if (!status) throw new Error("useStatus is for pages inside the shell");
  return status;
}

/** Polls the store, and asks every report again after a write from anywhere. */
export function useLiveStatus() {
  const isAlone = useSession().data?.accounts === false;
  const status = useQuery({
    queryKey: ["status"],
    queryFn: ({ signal }) => getJson<Status>("/api/status", signal),
    refetchInterval: ({ state }) => (isAlone && state.data?.stale ? EAGER_POLL_MS : POLL_MS),
    refetchOnWindowFocus: "always",
    retry: false,
  });
  const client = useQueryClient();
  const version = status.data?.version;
  const shownVersion = useRef(version);
  // Waiting for answers under way lets a slow report finish while an import keeps writing.
  const isIdle = useIsFetching({ queryKey: [REPORTS] }) === 0;
  useEffect(() => {
    shownVersion.current ??= version;
    if (!isIdle || shownVersion.current === version) return;
    shownVersion.current = version;
    void client.invalidateQueries({ queryKey: [REPORTS] });
  }, [client, version, isIdle]);
  return status;
}
