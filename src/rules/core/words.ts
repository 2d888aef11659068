/** Short facts on one line. Those that do not apply are left out. */
export function listed(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
