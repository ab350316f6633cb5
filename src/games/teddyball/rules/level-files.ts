import type { LevelFile } from './index.ts';

/** Texts by their paths, in the order of their files' names. Each keeps only its own folder. */
export function inOrder(texts: Readonly<Record<string, string>>): LevelFile[] {
  return Object.entries(texts)
    .map(([path, text]) => ({ file: path.split('/').slice(-2).join('/'), text }))
    .sort((a, b) => (a.file < b.file ? -1 : 1));
}
