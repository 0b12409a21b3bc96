export const settingsActions = {
  "config/set": () => import("./set"),
  "config/unset": () => import("./unset"),
  "config/import": () => import("./import"),
};
