import { countOf } from "@/lib/format/numbers";
import { botTest } from "./accounts";
import { changeLabel, type Review } from "./change";
import type { ChangeFacts } from "./facts";
import type { ChangeSettings } from "./settings";

export interface ChangeEvent {
  at: number;
  kind: "work" | "state" | "push" | "review" | "aside" | "failure";
  text: string;
}

const VERDICTS: Record<Review["state"], string> = {
  approved: "approved",
  "changes-requested": "requested changes",
  commented: "commented",
  dismissed: "reviewed (dismissed)",
};

function reviewEvents({ change, reviews, endedAt = Infinity }: ChangeFacts, bots: string[]) {
  const isBot = botTest(bots);
  return (change.reviews ?? []).map((review): ChangeEvent => {
    const text = `${review.author.login || "A reviewer"} ${VERDICTS[review.state]}`;
    if (reviews.includes(review)) return { at: review.at, kind: "review", text };
    const late = review.at > endedAt ? "after the end" : "the author";
    return {
      at: review.at,
      kind: "aside",
      text: `${text} (${isBot(review.author) ? "a bot" : late})`,
    };
  });
}

/** What happened to a change, in order. Like events in a row are told once. */
export function eventsOf(facts: ChangeFacts, { bots }: ChangeSettings, work: ChangeEvent[]) {
  const { change, failure, state } = facts;
  const event = (at: number | undefined, kind: ChangeEvent["kind"], text: string) =>
    at === undefined ? [] : [{ at, kind, text }];
  const revert = failure?.kind === "revert" ? failure : undefined;
  const revertedBy = revert?.revertedBy ? ` by ${changeLabel(revert.revertedBy)}` : "";
  const events = [
    ...work,
    ...facts.pushes.flatMap((at) => event(at, "push", "Pushed")),
    ...event(change.fromCloneOnly ? undefined : change.createdAt, "state", "Opened"),
    ...event(change.readyAt, "state", "Marked ready for review"),
    ...reviewEvents(facts, bots),
    ...event(facts.endedAt, "state", state === "merged" ? "Merged" : "Closed unmerged"),
    ...event(revert?.at, "failure", `Reverted${revertedBy}`),
    ...(change.incidents ?? []).flatMap(({ at, label }) =>
      event(at, "failure", label ? `Incident: ${label}` : "Incident"),
    ),
  ].sort((one, other) => one.at - other.at);
  const told: (ChangeEvent & { times: number })[] = [];
  for (const each of events) {
    const last = told.at(-1);
    if (last?.text === each.text) last.times++;
    else told.push({ ...each, times: 1 });
  }
  return told.map(({ times, ...each }): ChangeEvent => {
    return times > 1 ? { ...each, text: `${each.text}, ${countOf(times, "time")}` } : each;
  });
}
