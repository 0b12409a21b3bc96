import { Card } from "@/components/ui/card";
import { formatInstant } from "@/lib/format/dates";
import { verdictLabel } from "@/lib/pilot/labels";
import { amendedText } from "./amended-text";
import type { PilotStatus } from "./verdict";

export function AmendmentLog({ status }: { status: PilotStatus }) {
  const { amendments, originalVerdict, createdAt, terms } = status;
  return (
    <ol className="flex flex-col gap-1">
      <li className="text-muted">
        Locked {formatInstant(createdAt, terms.timeZone)}.
        {amendments.length === 0 && " Never amended."}
      </li>
      {amendments.map(({ at, author, reason, differences }) => (
        <li key={at}>
          <span className="text-muted">
            Amended {formatInstant(at, terms.timeZone)}
            {author && ` by ${author}`}:
          </span>{" "}
          {reason}
          <ul className="list-disc pl-5">
            {differences.map((difference) => (
              <li key={difference.key}>{amendedText(difference)}</li>
            ))}
          </ul>
        </li>
      ))}
      {originalVerdict && (
        <li>
          Under the original terms: <strong>{verdictLabel({ verdict: originalVerdict })}</strong>.
        </li>
      )}
    </ol>
  );
}

export function Amendments({ status }: { status: PilotStatus }) {
  return (
    <Card title="Amendment log">
      <AmendmentLog status={status} />
    </Card>
  );
}
