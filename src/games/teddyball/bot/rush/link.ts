import { createLink, type Link } from '../../../../engine/link.ts';

type Lore = typeof import('./lore.ts');

export const LORE_LINK: Link<Lore> = createLink('what the bot knows of Rush');

export const rushLore: () => Lore = LORE_LINK.get;
