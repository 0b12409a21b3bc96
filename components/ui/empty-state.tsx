import type { ReactNode } from "react";
import { Command } from "./command";

interface EmptyStateProps {
  title: string;
  /** What to do next, in a sentence. */
  children?: ReactNode;
  action?: ReactNode;
  command?: string;
}

export function EmptyState({ title, children, action, command }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center gap-3 rounded-lg border border-edge border-dashed px-4 py-12 text-center">
      <div className="max-w-lg">
        <p className="font-semibold text-base">{title}</p>
        {children && <div className="mt-1 text-pretty text-muted">{children}</div>}
      </div>
      {action && <div className="flex flex-wrap justify-center gap-2">{action}</div>}
      {command && <Command>{command}</Command>}
    </div>
  );
}
