export const changeReports = {
  "changes/list": () => import("./list"),
  "changes/summary": () => import("./summary"),
  "changes/show": () => import("./show"),
  "changes/unlinked": () => import("./unlinked"),
  "changes/of-run": () => import("./of-run"),
  "changes/repos": () => import("./repos"),
  "changes/template": () => import("./template"),
};
