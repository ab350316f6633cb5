import './course.css';
import type { VNode } from 'preact';
import { at } from '../../../../../engine/lists.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import type { Rules } from '../../../rules/index.ts';
import { BOSS_ART } from '../../art/bosses/index.ts';
import { PALETTES } from '../../art/palettes.ts';
import { rushRulesOf, worldOf } from './words.ts';

/** The run's tables as beads on a string, of which table `number` is lit. */
export function course(rules: Rules, number: number): VNode {
  return (
    <ol class="rush-course" aria-hidden="true">
      {rushRulesOf(rules).stages.map(({ sources }, place) => {
        const level = at(rules.levels, at(sources, 0) - 1);
        const { id } = worldOf(rules, level);
        const standing = place + 1 < number ? 'behind' : place + 1 === number ? 'here' : 'ahead';
        return (
          <li key={place} data-standing={standing} style={{ '--world': PALETTES[id].accent }}>
            {level.goal === 'boss' ? <Picture drawing={BOSS_ART[id].idle} /> : place + 1}
          </li>
        );
      })}
    </ol>
  );
}
