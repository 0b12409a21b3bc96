import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReportInput, ReportName, ReportResult } from "@/lib/reports";
import { getJson, withQuery } from "./request";

/** The key under which every report is cached, and by which all are refreshed. */
export const REPORTS = "report";

/** The address of a report; with `format`, of its download. */
export function reportUrl<Name extends ReportName>(
  name: Name,
  input?: ReportInput<Name>,
  format?: string,
): string {
  return withQuery(`/api/${name}`, { ...input, format });
}

/** Asks a report. Its last answer stays on screen while the next one loads. */
export function useReport<Name extends ReportName>(
  name: Name,
  input?: ReportInput<Name>,
  { enabled = true }: { enabled?: boolean } = {},
): UseQueryResult<ReportResult<Name>> {
  const url = reportUrl(name, input);
  return useQuery({
    queryKey: [REPORTS, url],
    queryFn: ({ signal }) => getJson<ReportResult<Name>>(url, signal),
    placeholderData: keepPreviousData,
    enabled,
  });
}
