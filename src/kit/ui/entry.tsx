import './entry.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Drawing } from '../picture/drawing.ts';
import { Picture } from './picture.tsx';

interface EntryProps {
  readonly drawing: Drawing;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** One illustrated item of a guide. It belongs in a list of class `entries`. */
export function Entry({ drawing, title, children }: EntryProps): VNode {
  return (
    <li>
      <Picture drawing={drawing} />
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
    </li>
  );
}
