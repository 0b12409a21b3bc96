/** The savings tab of Settings. */
export function SavingsSettingsSection() {
  return null;
}
