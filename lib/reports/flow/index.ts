export const flowReports = {
  flow: () => import("./flow"),
  gate: () => import("./gate"),
  gates: () => import("./gates"),
  "pilot/list": () => import("./pilot-list"),
  "pilot/status": () => import("./pilot-status"),
  "pilot/baseline": () => import("./pilot-baseline"),
  "pilot/rewrite": () => import("./rewrite"),
};
