import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { Providers } from "@/components/shell/providers";
import { Shell } from "@/components/shell/shell";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Outlay", template: "%s · Outlay" },
  description: "What coding agents really cost.",
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        {/* Pages are built ahead of time, and read the query string only in the browser. */}
        <Suspense>
          <Providers>
            <Shell>{children}</Shell>
          </Providers>
        </Suspense>
      </body>
    </html>
  );
}
