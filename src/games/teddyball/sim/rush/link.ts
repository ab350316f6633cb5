import { createLink, type Link } from '../../../../engine/link.ts';

type Systems = typeof import('./systems.ts');

export const SYSTEMS_LINK: Link<Systems> = createLink('Rush’s systems');

/** The common systems reach Rush's only through this. */
export const rushSystems: () => Systems = SYSTEMS_LINK.get;
