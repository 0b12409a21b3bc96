export const flowActions = {
  "gate/notify": () => import("./gate-notify"),
  "pilot/create": () => import("./pilot-create"),
  "pilot/amend": () => import("./pilot-amend"),
  "pilot/delete": () => import("./pilot-delete"),
};
