import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { SCOPE_LABELS } from "@/lib/changes/labels";
import type { RiskDriver } from "@/lib/changes/risk-drivers";
import type { ChangeProps } from "./shown";

const LEVELS: Record<RiskDriver["level"], ReactNode> = {
  low: <Badge tone="good">low</Badge>,
  raised: <Badge tone="warn">raised</Badge>,
  unknown: <Badge>unknown</Badge>,
};

export function RiskDrivers({ change: { drivers, scope, scopeReason } }: ChangeProps) {
  return (
    <Card
      title="What drives its risk"
      description={`${SCOPE_LABELS[scope]}${scopeReason ? `: ${scopeReason}` : ""}.`}
      actions={
        <Link className="link text-xs" href="/settings?tab=changes#scope">
          List shared, stateful and frozen paths
        </Link>
      }
    >
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(12rem,100%),1fr))] gap-x-6 gap-y-4">
        {drivers.map(({ name, level, facts }) => (
          <div key={name} className="min-w-0">
            <dt className="mb-1 flex items-center gap-2 font-medium">
              {name} {LEVELS[level]}
            </dt>
            {facts.map((fact) => (
              <dd key={fact} className="wrap-anywhere text-muted">
                {fact}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Card>
  );
}
