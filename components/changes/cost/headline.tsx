import { useStatus } from "@/components/data/use-status";
import { useLink } from "@/components/filters/use-link";
import { costNote } from "@/components/spend/gaps";
import { Answer } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { lackOfTokens } from "@/lib/changes/facts";
import { exclusionsOf } from "@/lib/changes/gap-notes";
import { knownUsd } from "@/lib/changes/known-spend";
import { countOf, formatCount, formatPercent, formatUsd } from "@/lib/format/numbers";
import { type SummaryProps, useListLink } from "./summary";

function Sentence({ summary }: SummaryProps) {
  const { costPerAccepted, tokenUsdPerAccepted, abandoned, abandonedUsd } = summary;
  if (!costPerAccepted) {
    return (
      <Answer>
        Nothing was accepted, and <strong>{countOf(abandoned, "abandoned change")}</strong> cost{" "}
        <strong>{formatUsd(abandonedUsd)}</strong> on the assumptions.
      </Answer>
    );
  }
  return (
    <Answer>
      {tokenUsdPerAccepted === null ? (
        `${lackOfTokens(summary.gaps)}. An accepted change cost `
      ) : (
        <>
          An accepted change cost <strong>{formatUsd(tokenUsdPerAccepted)}</strong> in tokens, and{" "}
        </>
      )}
      <strong>{formatUsd(costPerAccepted.total)}</strong> in all{exclusionsOf(summary)};{" "}
      <strong>{formatPercent(summary.assumedShare)}</strong> of that rests on assumptions.
    </Answer>
  );
}

export function CostStats({ summary, href }: SummaryProps & { href(sort: string): string }) {
  const { previous, costPerAccepted, tokenUsdPerAccepted } = summary;
  return (
    <>
      <Stat
        label="Token cost"
        format="usd"
        value={tokenUsdPerAccepted}
        previous={previous?.tokenUsdPerAccepted}
        better="lower"
        basis="measured"
        href={href("tokens")}
        note={
          tokenUsdPerAccepted === null
            ? lackOfTokens(summary.gaps)
            : `Per accepted change${summary.gaps.unpricedCalls > 0 ? ", excluding unpriced calls" : ""}`
        }
        explanation="Agent spend linked to all changes that ended, abandoned ones included, divided by the number merged."
      />
      <Stat
        label="Loaded cost"
        format="usd"
        value={costPerAccepted?.total ?? null}
        previous={previous?.costPerAccepted?.total}
        better="lower"
        basis="assumed"
        href={href("total")}
        note={`Per accepted change${exclusionsOf(summary)}`}
        explanation="The six terms of all changes that ended, abandoned ones included, divided by the number merged."
      />
    </>
  );
}

export function Headline({ summary }: SummaryProps) {
  const link = useLink();
  const { calls } = useStatus();
  const listLink = useListLink();
  const { previous, medianLines } = summary;
  const unlinked = { usd: summary.unlinkedUsd, unpricedCalls: summary.unlinkedUnpricedCalls };
  return (
    <>
      <Sentence summary={summary} />
      <Stats>
        <CostStats summary={summary} href={(sort) => listLink({ sort })} />
        <Stat
          label="Accepted"
          value={summary.accepted}
          previous={previous?.accepted}
          href={listLink({ state: "merged" })}
          note={`${formatCount(summary.abandoned)} abandoned, ${formatCount(summary.open)} open`}
        />
        <Stat
          label="Per 100 lines"
          format="usd"
          value={summary.costPer100Lines}
          previous={previous?.costPer100Lines}
          better="lower"
          basis="assumed"
          note={
            medianLines === null
              ? "Sizes are unknown"
              : `Median change: ${countOf(medianLines, "line")}`
          }
          explanation="The loaded cost for each 100 accepted lines. Slicing the same work into more changes lowers the cost per change, and not this."
        />
        <Stat
          label="Unlinked spend"
          format="usd"
          value={calls > 0 ? knownUsd(unlinked) : null}
          basis="measured"
          href={link("/changes", { tab: "unlinked" })}
          note={calls > 0 ? costNote(unlinked) || "In no change's cost" : "No logs are imported"}
          explanation="Agent spend in this range that no rule ties to a change: research, work on the default branch, or changes not yet imported."
        />
      </Stats>
    </>
  );
}
