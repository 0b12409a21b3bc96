/** The flow tab of Settings. */
export function FlowSettingsSection() {
  return null;
}
