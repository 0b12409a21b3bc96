"use client";

import { ErrorNotice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";

export default function PageError({ error, reset }: { error: Error; reset: () => void }) {
  return (
    <Page title="This page could not be drawn">
      <ErrorNotice error={error} onRetry={reset} />
    </Page>
  );
}
