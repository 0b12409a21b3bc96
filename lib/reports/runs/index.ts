export const runReports = {
  runs: () => import("./runs"),
};
