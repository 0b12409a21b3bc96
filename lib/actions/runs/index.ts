export const runActions = {};
