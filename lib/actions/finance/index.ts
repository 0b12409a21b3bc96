export const financeActions = {};
