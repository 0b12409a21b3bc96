export const savingsActions = {};
