export const settingsReports = {
  config: () => import("./config"),
};
