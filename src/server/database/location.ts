import { InputError } from '../../engine/input-error.ts';

export const DEFAULT_DATABASE = 'tricade.db';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A mistyped address must not become the name of a new, empty file. */
export function checkLocation(location: string): void {
  const isFile = location !== '' && !/^\w{2,}:\//.test(location);
  if (!isFile && !isPostgres(location)) {
    throw new InputError('the database must be a file name or an address that starts postgres://');
  }
}

/** The location without its password, for messages. */
export function nameOf(location: string): string {
  return isPostgres(location) ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : location;
}
