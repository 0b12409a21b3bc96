export const teamReports = {
  "team/list": () => import("./list"),
  "team/audit": () => import("./audit"),
  tokens: () => import("./tokens"),
};
