import { withQuery } from "@/components/data/request";

/** The page of a change, by its key `owner/name#number`. */
export function changeHref(key: string): string {
  return withQuery("/changes/one", { change: key });
}
