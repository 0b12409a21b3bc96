#!/usr/bin/env node
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`error: Outlay needs Node.js 26 or later, and this is ${process.version}.`);
  process.exit(2);
}

const { createRequire } = process.getBuiltinModule("node:module");
const { dirname } = process.getBuiltinModule("node:path");

// The bundles find the worker, the migrations and the dashboard from here.
process.env.OUTLAY_ROOT = dirname(import.meta.dirname);
// Node keeps quiet about what libraries in node_modules use, but not once they are bundled.
process.noDeprecation = !process.env.OUTLAY_DEBUG;
createRequire(import.meta.url)("../dist/cli.cjs");
