import type { SourceName } from "@/lib/ledger/vocabulary";
import { SOURCE_TERMS } from "./labels";

export function formatChangeWarning(source: SourceName): string {
  const { label } = SOURCE_TERMS[source];
  return `The latest ${label} logs hold no calls. If they should, their format may have changed: try a newer Outlay.`;
}
