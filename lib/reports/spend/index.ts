export const spendReports = {
  report: () => import("./report"),
};
