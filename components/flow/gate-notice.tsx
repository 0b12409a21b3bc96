import { useStatus } from "@/components/data/use-status";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Flow } from "@/lib/flow/flow";
import { pausesSentence } from "@/lib/flow/sentences";
import { gateSentence } from "@/lib/flow/state";
import { formatInstant } from "@/lib/format/dates";
import { GATE_TONES } from "./tones";

export function GateNotice({ flow: { gate, pauses } }: { flow: Flow }) {
  const { zone } = useStatus();
  const limits = (
    <ButtonLink small href="/settings?tab=flow">
      Limits and recipes
    </ButtonLink>
  );
  return (
    <Notice
      role="status"
      tone={GATE_TONES[gate.decision]}
      title={gateSentence(gate)}
      action={limits}
    >
      <ul>
        {gate.reasons.map((reason, index) => (
          <li key={reason}>
            {reason} <strong>{gate.mustClear[index]}</strong>
          </li>
        ))}
      </ul>
      <p className="mt-1 text-muted text-xs">
        {pausesSentence(pauses)} Last sync or import: {formatInstant(gate.refreshedAt, zone)}.
      </p>
    </Notice>
  );
}
