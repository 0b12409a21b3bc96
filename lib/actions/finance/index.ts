export const financeActions = {
  "finance/set": () => import("./set"),
  "finance/invoice/add": () => import("./add-invoice"),
  "finance/invoice/remove": () => import("./remove-invoice"),
  "finance/close": () => import("./close"),
  "finance/reopen": () => import("./reopen"),
};
