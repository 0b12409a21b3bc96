export const flowActions = {
  "pilot/create": () => import("./pilot-create"),
  "pilot/amend": () => import("./pilot-amend"),
  "pilot/delete": () => import("./pilot-delete"),
};
