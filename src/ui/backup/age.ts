import { counted } from '../../rules/core/numbers';

const DAY = 24 * 60 * 60 * 1000;

export function backupAge(time: number | undefined): string {
  if (time === undefined) return 'No backup has been made yet';
  const days = Math.floor((Date.now() - time) / DAY);
  return days < 1 ? 'Last backup less than a day ago' : `Last backup ${counted(days, 'day')} ago`;
}
