export const savingsActions = {
  tag: () => import("./tag"),
  "tags/import": () => import("./import-tags"),
  "tags/remove": () => import("./remove-tags"),
};
