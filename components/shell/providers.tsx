"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";

function createClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The server is usually on this machine, so it answers when the browser is offline too.
      queries: { networkMode: "always", retry: false, staleTime: 60_000 },
      mutations: { networkMode: "always" },
    },
  });
}

export function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(createClient);
  return (
    <QueryClientProvider client={client}>
      <NuqsAdapter defaultOptions={{ history: "push" }}>{children}</NuqsAdapter>
    </QueryClientProvider>
  );
}
