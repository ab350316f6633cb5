import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { seconds } from '../../../../engine/time.ts';
import { BoundActions, byDevice, Hint, Key } from '../../../../kit/ui/prompts.tsx';
import { isDownToLastTargets } from '../../sim/mercy.ts';
import { frostOf, isBonus } from '../../sim/queries.ts';
import type { State, Twist } from '../../sim/state.ts';
import { POWER_UP_LORE, TWIST_LORE } from './lore.ts';

/** The basics are explained on these first levels. */
const LAST_LESSON_LEVEL = 3;
const AIMING_LESSON_TICKS = seconds(10);

function twistNews(state: State, { kind, stage, next }: Twist): string | null {
  if (stage === 'warning' && frostOf(state)) return 'Get off the frost!';
  if (stage !== 'calm') return TWIST_LORE[kind][stage];
  return next && `Next twist: ${TWIST_LORE[next].name}`;
}

/** For keys and pads: a mouse or a finger aims finely by itself. */
function FineAimLesson(): ComponentChildren {
  const { keys = [], pad = [] } = useContext(BoundActions).fine ?? {};
  return byDevice<ComponentChildren>({
    keyboard: keys.length > 0 && (
      <>
        {' '}
        · hold <Key action="fine" /> for fine aim by keys
      </>
    ),
    gamepad: pad.length > 0 && (
      <>
        {' '}
        · hold <Hint of="fine" /> for fine aim
      </>
    ),
    touch: null,
  });
}

function lesson(state: State): ComponentChildren {
  const { rules, table } = state;
  const [drop] = table.drops;
  if (drop) {
    const { name, text } = POWER_UP_LORE[drop.kind];
    return `${name}: ${text}`;
  }
  const low = table.enemies.find(({ y }) => y > rules.table.height / 2);
  if (low) {
    const { name, heal, harm } = low.rules;
    return `Hit the ${name.toLowerCase()}${heal > 0 ? ' to heal' : ''}. If it gets past, it takes ${harm} px of your paddle.`;
  }
  if (table.clock < AIMING_LESSON_TICKS) {
    return (
      <>
        Catch the ball off centre to aim it
        <FineAimLesson />
      </>
    );
  }
  return isDownToLastTargets(state) ? 'The last bricks draw the ball to them' : undefined;
}

function howToMove(): ComponentChildren {
  return byDevice<ComponentChildren>({
    keyboard: (
      <>
        Mouse or <Key action="left" /> <Key action="right" /> to move
      </>
    ),
    gamepad: 'The stick moves',
    touch: 'Drag anywhere to move',
  });
}

function howToServe(): ComponentChildren {
  return byDevice<ComponentChildren>({
    keyboard: <Key action="serve" most={2} />,
    gamepad: <Hint of="serve" />,
    touch: 'tap',
  });
}

/** The one thing that the player most needs to know just now, if anything. */
export function hintFor(state: State): ComponentChildren {
  const { table, number } = state;
  if (state.ending || table.cheerTicks !== null) return null;
  const news = table.twist && twistNews(state, table.twist);
  if (news) return <strong>{news}</strong>;

  const isLearning = number <= LAST_LESSON_LEVEL;
  if (table.balls.some(({ hold }) => hold?.by === 'paddle')) {
    const isHurt = isLearning && table.ballsLost > 0 && !isBonus(table);
    return (
      <>
        {isHurt ? 'Your paddle is your health' : howToMove()} · {howToServe()} to serve
      </>
    );
  }
  return isLearning ? lesson(state) : null;
}
