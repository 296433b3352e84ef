import type { Summary } from '../../service/server-backup/read-backup.js';

export function describeBackup({ trainers, savedFiles }: Summary): string {
  const counted = (count: number, noun: string): string =>
    `${count} ${noun}${count === 1 ? '' : 's'}`;
  return `${counted(trainers, 'trainer')} and ${counted(savedFiles, 'saved file')}`;
}
