import clsx from "clsx";
import { CircleCheck, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { TONE_BACKGROUND, TONE_TEXT, type Tone } from "./tone";

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleX };

interface NoticeProps {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  role?: "alert" | "status";
  children?: ReactNode;
}

export function Notice({ tone = "neutral", title, action, role, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div role={role} className={clsx("flex gap-2.5 rounded-lg px-3 py-2.5", TONE_BACKGROUND[tone])}>
      <Icon className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-56">
          {title && <p className="font-semibold">{title}</p>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}

/** Draws nothing while there is no error. */
export function ErrorNotice({
  error,
  onRetry,
}: {
  error: Error | null | undefined;
  onRetry?(): void;
}) {
  if (!error) return null;
  const retry = onRetry && (
    <Button small onClick={() => onRetry()}>
      Try again
    </Button>
  );
  return (
    <Notice tone="bad" role="alert" action={retry}>
      <p className="whitespace-pre-line">{error.message}</p>
    </Notice>
  );
}
