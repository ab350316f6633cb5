/** The pages of the player's own levels, by their addresses. */
import './workshop.css';
import type { VNode } from 'preact';
import { InputError } from '../../../engine/input-error.ts';
import { readMended } from '../../../kit/mended-link.ts';
import type { Route } from '../../../kit/router.ts';
import type { Arcade } from '../../../kit/workshop.ts';
import { checkLevel } from '../level/check.ts';
import { decodeLink } from '../level/link.ts';
import { loadBaseRules } from '../rules/current.ts';
import { findLevel, ID_FORM, type MyLevel, readMyLevels } from './my-levels.ts';
import { ownLevel, sharedLevel, triedLevel } from './play.tsx';
import { Shelf } from './shelf.tsx';

async function mustBePlayable(text: string): Promise<void> {
  const [problem] = checkLevel(await loadBaseRules(), text).problems;
  if (problem) throw new InputError(`the level cannot be played: ${problem.cause}`);
}

async function findPlayable(id: string): Promise<MyLevel> {
  const level = await findLevel(id);
  if (!level) throw new InputError('this browser has no such level: share one by its link');
  await mustBePlayable(level.text);
  return level;
}

export async function openWorkshop(
  [place, page = '', id = '']: Route,
  { playerName: author = '', play }: Arcade,
): Promise<VNode> {
  if (place === 'level') {
    const text = readMended(page, decodeLink);
    await mustBePlayable(text);
    return play(sharedLevel(text));
  }
  if (ID_FORM.test(id)) {
    if (page === 'edit') return (await import('./editor/editor.tsx')).openEditor(id, author);
    if (page === 'try') return play(triedLevel(await findPlayable(id)));
    if (page === 'play') return play(await ownLevel(await findPlayable(id)));
  }
  return (
    <Shelf first={await readMyLevels()} packId={page === 'pack' ? id : null} author={author} />
  );
}
