/// <reference types="vite/client" />
import textWhole from '@fontsource/fredoka/files/fredoka-latin-500-normal.woff2';
import textCommon from '@fontsource/fredoka/files/fredoka-latin-500-normal.woff2?common';
import displayWhole from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
import displayCommon from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?common';
import { COMMON_CHARACTERS } from './common-characters.ts';

const FONTS = [
  { family: 'Fredoka', weight: '500', whole: textWhole, common: textCommon },
  { family: 'Lilita One', weight: '400', whole: displayWhole, common: displayCommon },
];

/** Accents and punctuation. Arrows and other scripts are in neither file, and so fetch nothing. */
const WHOLE_RANGE = 'U+A0-2FF, U+2000-2122';
const COMMON_RANGE = [...COMMON_CHARACTERS]
  .map((character) => `U+${character.charCodeAt(0).toString(16)}`)
  .join();

/** Each font comes in two files, and the larger is fetched only for a name such as Zoë. */
export function addFonts(): void {
  for (const { family, weight, whole, common } of FONTS) {
    // Where the ranges overlap, the later face is used.
    for (const [file, unicodeRange] of [
      [whole, WHOLE_RANGE],
      [common, COMMON_RANGE],
    ]) {
      const descriptors = { weight, unicodeRange, display: 'swap' } as const;
      document.fonts.add(new FontFace(family, `url("${file}")`, descriptors));
    }
  }
}
