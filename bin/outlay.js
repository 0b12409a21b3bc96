#!/usr/bin/env node
const { dirname } = process.getBuiltinModule("node:path");

// The bundles find the worker, the migrations and the dashboard from here.
process.env.OUTLAY_ROOT = dirname(import.meta.dirname);
await import("../dist/cli.js");
