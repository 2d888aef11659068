/** The app's own address, which every link starts with. */
export function appAddress(): string {
  return location.origin + location.pathname;
}
