export const runReports = {
  runs: () => import("./runs"),
  run: () => import("./run"),
  calls: () => import("./calls"),
  items: () => import("./items"),
};
