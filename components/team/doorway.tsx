import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

/** The frame of a page that is shown before anyone has signed in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="mx-auto flex max-w-96 flex-col gap-5 px-4 pt-[14vh] pb-8">
      <Logo />
      <div className="flex flex-col gap-4 rounded-lg border bg-surface p-5">
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {children}
      </div>
    </main>
  );
}
