export const changeActions = {
  "changes/link": () => import("./link"),
  "changes/reset-links": () => import("./reset-links"),
  "changes/log": () => import("./log"),
  "changes/forget": () => import("./forget"),
};
