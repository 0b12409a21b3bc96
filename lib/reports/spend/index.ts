export const spendReports = {
  report: () => import("./report"),
  "spend/summary": () => import("./summary"),
  "spend/matrix": () => import("./matrix"),
  "spend/timeline": () => import("./timeline"),
};
