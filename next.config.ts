import type { NextConfig } from "next";

const config: NextConfig = {
  output: "standalone",
  outputFileTracingRoot: import.meta.dirname,
  turbopack: { root: import.meta.dirname },
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // `npm run typecheck` does this once, for the command line and the pages together.
  typescript: { ignoreBuildErrors: true },
  experimental: { turbopackSourceMaps: false, serverSourceMaps: false },
};

export default config;
