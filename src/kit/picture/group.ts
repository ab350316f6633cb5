/** What is on a stage: layers of stamps, in groups that move, zoom and fade them together. */
import { removeWhere } from '../../engine/lists.ts';
import type { Stamp } from './stamp.ts';

/** Stamps of one texture, from back to front. */
export interface Layer {
  /** An `add` layer brightens what is beneath it, for glows and flashes. */
  readonly blendMode: 'normal' | 'add';
  /** Only the first `count` are drawn. */
  readonly stamps: readonly Stamp[];
  readonly count: number;
}

/** How a group is shown within its parent, or a layer on the canvas. */
export interface Placing {
  x: number;
  y: number;
  scale: number;
  alpha: number;
}

export interface PlacedLayer extends Placing {
  readonly layer: Layer;
}

export class Group implements Placing {
  x = 0;
  y = 0;
  scale = 1;
  alpha = 1;
  isVisible = true;
  /** From back to front. */
  readonly children: (Group | Layer)[];

  constructor(children: readonly (Group | Layer)[] = []) {
    this.children = [...children];
  }

  add<Child extends Group | Layer>(child: Child): Child {
    this.children.push(child);
    return child;
  }

  remove(child: Group | Layer): void {
    removeWhere(this.children, (each) => each === child);
  }
}

const UNMOVED: Placing = { x: 0, y: 0, scale: 1, alpha: 1 };

/** The layers that have something to show, from back to front. */
export function layersOf(group: Group, outer = UNMOVED, found: PlacedLayer[] = []): PlacedLayer[] {
  if (!group.isVisible) return found;
  const x = outer.x + group.x * outer.scale;
  const y = outer.y + group.y * outer.scale;
  const scale = outer.scale * group.scale;
  const alpha = outer.alpha * group.alpha;
  for (const child of group.children) {
    if (child instanceof Group) layersOf(child, { x, y, scale, alpha }, found);
    else if (child.count > 0) found.push({ layer: child, x, y, scale, alpha });
  }
  return found;
}
