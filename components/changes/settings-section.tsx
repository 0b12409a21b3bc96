/** The changes tab of Settings. */
export function ChangesSettingsSection() {
  return null;
}
