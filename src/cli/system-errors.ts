import { getSystemErrorMap } from 'node:util';
import { InputError } from '../engine/input-error.ts';

/** Turns a refusal by the system, such as a missing file, into one line about `doing`. */
export async function explained<Result>(doing: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    const { errno, code } = cause as NodeJS.ErrnoException;
    if (errno === undefined) throw cause;
    throw new InputError(`cannot ${doing}: ${getSystemErrorMap().get(errno)?.[1] ?? code}`, {
      cause,
    });
  }
}
