import { OwnLever } from "@/components/savings/own-lever";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { Tone } from "@/components/ui/tone";
import type { LeverVerdict } from "@/lib/compare/lever-check";
import { checkSentence, VERDICT_LABELS } from "@/lib/compare/wording";
import { leverTerm } from "@/lib/replay/lever-terms";
import { PLAIN_LEVERS, toggleLever, withLever } from "@/lib/replay/levers";
import type { ReportResult } from "@/lib/reports";
import type { ComparisonChoice } from "./use-comparison";

const TONES: Record<LeverVerdict, Tone> = {
  came: "good",
  partly: "warn",
  "did-not-come": "bad",
  unclear: "neutral",
  "none-projected": "neutral",
};

export function LeverChecks({
  result,
  choice,
  setChoice,
}: ComparisonChoice & { result: ReportResult<"compare"> }) {
  const another = (
    <OwnLever
      models={result.models}
      onAdd={(lever) => setChoice({ lever: withLever(choice.lever, lever) })}
    />
  );
  return (
    <Card
      title="Did the projected saving come?"
      description="Tick the levers that you adopted. The baseline is replayed with them, and held against what the other arms really cost."
      actions={another}
    >
      <div className="flex flex-col gap-2">
        {[...new Set([...PLAIN_LEVERS, ...choice.lever])].map((lever) => (
          <Checkbox
            key={lever}
            label={leverTerm(lever).label}
            hint={leverTerm(lever).explanation}
            checked={choice.lever.includes(lever)}
            onChange={() => setChoice({ lever: toggleLever(choice.lever, lever) })}
          />
        ))}
      </div>
      {result.leverChecks.map((check) => (
        <Notice
          key={check.arm}
          role="status"
          tone={TONES[check.verdict]}
          title={VERDICT_LABELS[check.verdict]}
        >
          {checkSentence(check, result.per)}
        </Notice>
      ))}
    </Card>
  );
}
