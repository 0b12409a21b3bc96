export const importActions = {};
