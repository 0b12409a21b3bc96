export const importActions = {
  rebuild: () => import("./rebuild"),
};
