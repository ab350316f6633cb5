/** Takes each file that is dropped on any page to where it belongs, by what is in it. */
import { InputError } from '../engine/input-error.ts';
import { CABINETS } from '../games/cabinets.ts';
import { notify } from '../kit/notices.ts';
import { goTo } from '../kit/router.ts';
import { PLAYER_ADDRESS } from './route.ts';

/** Enough to get past the blank lines that an editor may leave at the top. */
const SNIFFED_BYTES = 256;

type Kind = 'replay' | 'export' | 'levels';

async function kindOf(file: File): Promise<Kind> {
  // A folder cannot be read, and the workshop says so.
  const start = await file
    .slice(0, SNIFFED_BYTES)
    .text()
    .catch(() => '');
  if (start.startsWith('TRCD') || file.name.endsWith('.tricade')) return 'replay';
  return start.trimStart().startsWith('{') || file.name.endsWith('.json') ? 'export' : 'levels';
}

async function openReplay(file: File): Promise<void> {
  const { openReplayFile } = await import('./watch/sources.ts');
  goTo(await openReplayFile(file));
}

async function openExport(file: File): Promise<void> {
  const { offerImport } = await import('./records/import-dialog.tsx');
  await offerImport(file);
  goTo(PLAYER_ADDRESS);
}

export async function openDropped(files: readonly File[]): Promise<void> {
  const kinds = await Promise.all(files.map(kindOf));
  const ofKind = (kind: Kind): File[] => files.filter((_, index) => kinds[index] === kind);
  const levels = ofKind('levels');
  if (levels.length > 0)
    await CABINETS.find(({ workshop }) => workshop)?.workshop?.openFiles(levels);

  // A page shows one replay, or asks about one import.
  const [first, ...others] = [...ofKind('export'), ...ofKind('replay')];
  for (const { name } of others) notify({ text: `${name} was not opened: drop it by itself.` });
  if (!first) return;
  try {
    await (ofKind('export').includes(first) ? openExport(first) : openReplay(first));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify({ text: `${first.name} was not opened: ${error.message}.` });
  }
}
