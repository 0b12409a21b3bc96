export const runActions = {
  role: () => import("./role"),
};
