export const teamActions = {
  "team/invite": () => import("./invite"),
  "team/reset": () => import("./reset"),
  "team/role": () => import("./role"),
  "team/remove": () => import("./remove"),
  delete: () => import("./delete"),
  "tokens/create": () => import("./create-token"),
  "tokens/revoke": () => import("./revoke-token"),
};
