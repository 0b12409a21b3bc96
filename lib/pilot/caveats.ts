import { countOf, formatCount, formatPercent } from "@/lib/format/numbers";
import { unplacedCaveat } from "./sample";
import type { Status } from "./status";

function sensitivityCaveat({ sensitivity }: Status) {
  if (sensitivity.length === 0) return null;
  const fragile = sensitivity.filter(({ survives }) => !survives);
  if (fragile.length === 0)
    return "The verdict survives halving and doubling each cost assumption.";
  const labels = fragile.map(({ label }) => label.toLowerCase()).join("; ");
  return `The verdict changes if one of these is halved or doubled: ${labels}.`;
}

function spendCaveat({ linkedSpend: { agentChanges, share }, trial }: Status) {
  if (trial.changes === 0) return null;
  if (share === null)
    return "No trial change shows a sign of an agent, so its cost holds no tokens.";
  const rest = share < 1 ? " The tokens of the rest are missing from its cost." : "";
  return `${formatPercent(share)} of the trial's ${countOf(agentChanges, "agent change")} have linked spend.${rest}`;
}

function authoringCaveat({ excludesAuthoring, breakEvenMinutes: minutes }: Status) {
  if (!excludesAuthoring) return null;
  if (minutes === null) return "Cost excludes authoring.";
  const time = countOf(Math.round(Math.abs(minutes)), "minute");
  return minutes >= 0
    ? `Cost excludes authoring: agents must save ${time} of it per accepted change to break even.`
    : `Cost excludes authoring: the trial breaks even unless that takes ${time} longer per accepted change.`;
}

/** What a reader must know beside the verdict. */
export function caveatsOf(status: Status): string[] {
  const { linkedSpend, unplaced, terms } = status;
  return [
    sensitivityCaveat(status),
    spendCaveat(status),
    linkedSpend.unpricedCalls > 0 &&
      `${countOf(linkedSpend.unpricedCalls, "linked call has", "linked calls have")} no price.`,
    authoringCaveat(status),
    status.revertsOnly && "The failure rate counts reverts only: no incidents are logged.",
    ...unplacedCaveat(unplaced),
    status.beginsLate &&
      "No change is known before the baseline's second week: the import may be cut.",
    !terms.cost.confirmed && "Nobody has confirmed the cost assumptions.",
    status.isRetrospective && "The terms were set after the trial began.",
    "A before-and-after comparison does not prove what caused a difference.",
  ].filter((caveat) => typeof caveat === "string");
}

export function breachesSentence({ breaches, terms: { limits } }: Status): string {
  return [
    `Changes of over ${countOf(limits.maxLines, "line")}: ${formatCount(breaches.tooLong)}.`,
    `Changes on frozen paths: ${formatCount(breaches.frozen)}.`,
    `Days with over ${limits.wipPerReviewer} queued per reviewer: ${formatCount(breaches.daysOverWip)}.`,
    "Breaches do not decide the verdict.",
  ].join(" ");
}
