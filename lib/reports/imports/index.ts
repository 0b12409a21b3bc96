export const importReports = {
  status: () => import("./status"),
  doctor: () => import("./doctor"),
};
