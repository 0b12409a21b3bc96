"use client";

import { useIsFetching } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { REPORTS } from "@/components/data/use-report";
import { StatusContext, useLiveStatus } from "@/components/data/use-status";
import { ErrorNotice } from "@/components/ui/notice";
import { AccountGate } from "./account";
import { keepFocus } from "./keep-focus";
import { Navigation } from "./navigation";
import { StoreState } from "./store-state";

function Frame({ children }: { children: ReactNode }) {
  const status = useLiveStatus();
  const isBusy = useIsFetching({ queryKey: [REPORTS] }) > 0 || status.isLoading;
  return (
    <div className="flex min-h-dvh flex-col lg:flex-row print:block print:min-h-0">
      <a href="#page" className="floating fixed -top-20 left-2 px-3 py-2 focus:top-2 print:hidden">
        Skip to the page
      </a>
      {/* Old figures stay on screen during a slow answer, so something must say that they are old. */}
      <div
        className={clsx(
          "fixed inset-x-0 top-0 z-30 h-0.5 bg-accent transition-opacity print:hidden",
          isBusy ? "delay-300" : "opacity-0",
        )}
      />
      <Navigation>{status.data && <StoreState status={status.data} />}</Navigation>
      <main
        id="page"
        ref={keepFocus}
        data-busy={isBusy}
        className="min-w-0 grow p-4 pb-16 outline-none lg:px-8 lg:pt-6 print:p-0"
      >
        <div className="mx-auto flex max-w-300 flex-col gap-4">
          <ErrorNotice error={status.error} />
          {status.data && <StatusContext value={status.data}>{children}</StatusContext>}
        </div>
      </main>
    </div>
  );
}

export function Shell({ children }: { children: ReactNode }) {
  return <AccountGate page={children} framed={<Frame>{children}</Frame>} />;
}
