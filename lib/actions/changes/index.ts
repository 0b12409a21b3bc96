export const changeActions = {};
