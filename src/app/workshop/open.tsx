/** The pages of the player's own levels, by their addresses. */
import './workshop.css';
import type { VNode } from 'preact';
import { InputError } from '../../engine/input-error.ts';
import { checkLevel } from '../../games/teddyball/level/check.ts';
import { decodeLink } from '../../games/teddyball/level/link.ts';
import { BASE_RULES } from '../../games/teddyball/rules/index.ts';
import type { Route } from '../../kit/router.ts';
import { findLevel, ID_FORM, type MyLevel, readMyLevels } from '../data/my-levels.ts';
import { Shelf } from './shelf.tsx';

function mustBePlayable(text: string): void {
  const [problem] = checkLevel(BASE_RULES, text).problems;
  if (problem) throw new InputError(`the level cannot be played: ${problem.cause}`);
}

async function findPlayable(id: string): Promise<MyLevel> {
  const level = await findLevel(id);
  if (!level) throw new InputError('this browser has no such level: share one by its link');
  mustBePlayable(level.text);
  return level;
}

async function openShared(data: string): Promise<VNode> {
  const text = decodeLink(data);
  mustBePlayable(text);
  return (await import('./play.tsx')).playShared(text);
}

export async function openWorkshop([place, page = '', id = '']: Route): Promise<VNode> {
  if (place === 'level') return openShared(page);
  if (ID_FORM.test(id) && page === 'edit')
    return (await import('./editor/editor.tsx')).openEditor(id);
  if (ID_FORM.test(id) && (page === 'try' || page === 'play')) {
    const level = await findPlayable(id);
    const { tryOut, playMine } = await import('./play.tsx');
    return page === 'try' ? tryOut(level) : playMine(level);
  }
  return <Shelf first={await readMyLevels()} packId={page === 'pack' ? id : null} />;
}
