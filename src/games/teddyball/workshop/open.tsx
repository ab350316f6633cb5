/** The pages of the player's own levels, by their addresses. */
import './workshop.css';
import type { VNode } from 'preact';
import { InputError } from '../../../engine/input-error.ts';
import { lookUp } from '../../../engine/lists.ts';
import { readMended } from '../../../kit/mended-link.ts';
import type { Route } from '../../../kit/router.ts';
import type { Arcade } from '../../../kit/workshop.ts';
import { checkLevel } from '../level/check.ts';
import { decodeLink } from '../level/link.ts';
import { loadBaseRules } from '../rules/current.ts';
import { checkOne } from './checking/job.ts';
import { isStale, standingOf } from './checking/standing.ts';
import { lookForGallery } from './gallery/presence.ts';
import { findLevel, freshId, ID_FORM, type MyLevel } from './my-levels.ts';
import { ownLevel, provedLevel, sharedLevel, triedLevel } from './play.tsx';
import { Shelf } from './shelf.tsx';
import { readShelves } from './shelved.ts';

async function openEditor(id: string, author: string, shared?: string): Promise<VNode> {
  return (await import('./editor/editor.tsx')).openEditor(id, author, shared);
}

/** A level that cannot be won is shown in the editor, which says why. 0.1.0 played some of those. */
async function openLink(data: string, { playerName = '', play }: Arcade): Promise<VNode> {
  const text = readMended(data, decodeLink);
  const { problems, isWellFormed } = checkLevel(await loadBaseRules(), text);
  if (!problems[0]) return play(sharedLevel(text));
  if (isWellFormed) return openEditor(freshId(), playerName, text);
  throw new InputError(`the level cannot be played: ${problems[0].cause}`);
}

type Use = (level: MyLevel, arcade: Arcade) => Promise<VNode>;

/** The pages of a level that can be played. */
const USES: Readonly<Record<string, Use>> = {
  play: async (level, { play }) => play(await ownLevel(level)),
  try: (level, { play }) => play(triedLevel(level)),
  prove: (level, { play }) => play(provedLevel(level)),
  publish: async (level, arcade) =>
    (await import('./gallery/open.tsx')).openPublishing(level, arcade),
};

async function openStored(id: string, use: Use, arcade: Arcade): Promise<VNode> {
  const level = await findLevel(id);
  if (!level) throw new InputError('this browser has no such level: share one by its link');
  const { fault } = isStale(level)
    ? standingOf(checkOne(await loadBaseRules(), level.text))
    : level;
  if (fault) return openEditor(id, arcade.playerName ?? '');
  return use(level, arcade);
}

export async function openWorkshop(address: Route, arcade: Arcade): Promise<VNode> {
  const [place, page = '', id = ''] = address;
  if (place === 'gallery')
    return (await import('./gallery/open.tsx')).openGallery(address.slice(1), arcade);
  const looked = lookForGallery(arcade);
  const author = arcade.playerName ?? '';
  if (place === 'level') return openLink(page, arcade);
  if (ID_FORM.test(id)) {
    if (page === 'edit') return openEditor(id, author);
    const use = lookUp(USES, page);
    if (use) return openStored(id, use, arcade);
  }
  const [shelves] = await Promise.all([readShelves(), looked]);
  return <Shelf first={shelves} packId={page === 'pack' ? id : null} author={author} />;
}
