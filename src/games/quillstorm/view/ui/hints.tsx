import type { ComponentChildren } from 'preact';
import { seconds } from '../../../../engine/time.ts';
import { FLOOR } from '../../sim/physics.ts';
import { arrivalWardTicks } from '../../sim/scaling.ts';
import type { State } from '../../sim/state.ts';
import { canShoot, quillStateOf } from '../../sim/stats.ts';
import { LORE } from './lore.ts';

const OPENING_TICKS = seconds(4);
const TEACHING_WAVES = 3;

/** The one thing that a newcomer most needs to know just now, if anything. */
export function hintFor(state: State): ComponentChildren {
  const { wave, player, tally, rules } = state;
  if (state.death || wave.stage !== 'fighting') return null;
  if (!canShoot(state)) return 'Out of quills! Stop shooting to regrow them.';

  if (arrivalWardTicks(state) > 0)
    return 'The swarm now arrives warded. Yellow foes cannot be hurt.';

  if (wave.number === 1 && (wave.ticks < OPENING_TICKS || tally.volleys < 3)) {
    return (
      <>
        <kbd>A</kbd> <kbd>D</kbd> move · <kbd>Space</kbd> jump · hold <kbd>Mouse</kbd> to shoot
      </>
    );
  }
  if (wave.number <= TEACHING_WAVES && quillStateOf(state).id === 'sparse') {
    return 'Low on quills. They regrow when you stop shooting.';
  }

  // Shellbacks unlock in a boss's wave, so a kind counts as new for one wave more.
  const newcomer = state.enemies.find(({ kind }) => {
    const wavesKnown = wave.number - rules.enemies[kind].firstWave;
    return kind !== 'scurrier' && (wavesKnown === 0 || (kind === 'shellback' && wavesKnown === 1));
  });
  if (newcomer) return `${rules.enemies[newcomer.kind].name}: ${LORE[newcomer.kind].advice}`;

  if (wave.number > TEACHING_WAVES) return null;
  if (player.surface > FLOOR) {
    return (
      <>
        <kbd>S</kbd> drops through a branch
      </>
    );
  }
  return wave.number === 1 && state.drops.length > 0 ? 'Gather orbs to level up.' : null;
}
