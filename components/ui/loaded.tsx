import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorNotice } from "./notice";

export function Loading() {
  return (
    <div role="status" aria-label="Loading" className="flex animate-pulse flex-col gap-3">
      <div className="h-5 w-2/3 rounded bg-line/60" />
      <div className="h-24 rounded-lg bg-line/60" />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Draws a report once it has arrived, and its error if it fails. It adds no element of its own. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  return (
    <>
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      {query.isLoading && <Loading />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
