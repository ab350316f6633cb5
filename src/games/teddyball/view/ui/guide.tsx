import type { VNode } from 'preact';
import { at, keysOf } from '../../../../engine/lists.ts';
import type { GuideProps } from '../../../../kit/game-view.ts';
import { Entry } from '../../../../kit/ui/entry.tsx';
import { formatSeconds } from '../../../../kit/ui/format.ts';
import { Hint } from '../../../../kit/ui/prompts.tsx';
import { TabbedPages } from '../../../../kit/ui/tabbed-pages.tsx';
import type { PartKind, PowerUp } from '../../level/level.ts';
import { type EnemyKind, enemyOf } from '../../rules/enemies.ts';
import type { Rules } from '../../rules/index.ts';
import { BOSS_ART } from '../art/bosses/index.ts';
import {
  enemyIconOf,
  KICKBACK_ICON,
  POWER_UP_ICONS,
  partIconOf,
  TEDDY_ICON,
  TWIST_ICONS,
} from '../art/icons.ts';
import { type Lore, POWER_UP_LORE, TWIST_LORE } from './lore.ts';

const ENEMY_TEXTS: Readonly<Record<EnemyKind, string>> = {
  slime: 'Bounces from side to side as it sinks.',
  bat: 'Flies in waves, high on the table, and knocks the ball astray.',
  ghost: 'Drifts toward you. Nothing touches it while it is faded.',
  miniBoss: 'Stalks the paddle, one heavy step at a time.',
};

function partLoreOf({ parts, scoring }: Rules): Record<Exclude<PartKind, 'brick'>, Lore> {
  return {
    prize: { name: 'Power-up brick', text: 'Always drops something good.' },
    explosive: {
      name: 'Explosive',
      text: parts.blast.harm
        ? 'Takes a good share of each brick around it, and lights other explosives.'
        : 'Destroys the bricks around it, however strong, and lights other explosives.',
    },
    steel: { name: 'Steel', text: 'Never breaks, and need not.' },
    bumper: { name: 'Bumper', text: `Kicks the ball away faster. ${scoring.bumper} points.` },
    portal: {
      name: 'Portal',
      text: 'The ball comes out of the one with the same symbol, flying the same way.',
    },
    spawner: {
      name: 'Spawner',
      text: `Lets out enemies until it is destroyed. ${scoring.spawner} points.`,
    },
    ramp: { name: 'Ramp', text: 'Carries a rising ball to behind the wall.' },
    scoop: { name: 'Scoop', text: 'Holds the ball, pays, and fires it at a target.' },
    lock: {
      name: 'Lock',
      text: `Keeps a ball and serves another. With ${parts.lock.balls} it frees them all.`,
    },
  };
}

function basicsPage({ rules, rulesByMode: { marathon = rules } }: GuideProps<Rules>): VNode {
  const { paddle, ball, scoring, worlds, bossFight, flow } = rules;
  return (
    <ul class="entries">
      <Entry drawing={TEDDY_ICON} title="The paddle is your health">
        Losing your last ball takes {paddle.lostBallCost} of its width, and under {paddle.minWidth}{' '}
        the game is over. Beating enemies gives width back, up to {paddle.maxWidth}.
      </Entry>
      <Entry drawing={POWER_UP_ICONS.catch} title="Aiming">
        A serve leaves along the swinging arrow. After that, the further from the paddle’s middle
        the ball lands, the wider it goes.
      </Entry>
      <Entry drawing={POWER_UP_ICONS.slow} title="Keys and gamepad">
        The paddle keeps pace with the level’s ball, and brakes under one that is about to land.
        Hold fine aim <Hint of="fine" /> to move it slowly, with no brake.
      </Entry>
      <Entry drawing={partIconOf('brick')} title="Bricks and heat">
        A brick shows the hits it has left. Where bricks are tougher, every {ball.hitsPerHeat} hits
        heat the ball to do one more damage, until it is lost.
      </Entry>
      <Entry drawing={partIconOf('prize')} title="Score and stars">
        Hits within {formatSeconds(scoring.comboTicks)} of each other build a combo of up to ×
        {scoring.maxCombo}. Time under par pays; past par, enemies and bumpers do not. The stars are
        for a clear, for losing no ball, and for beating par. A marathon or a custom level earns
        none.
      </Entry>
      <Entry drawing={BOSS_ART[at(worlds, 0).id].idle} title="Bosses">
        One ends each world. Marks show where an attack will land, and one that hits takes{' '}
        {bossFight.harm}. A bonus stage of {formatSeconds(flow.bonusTicks)} follows.
      </Entry>
      <Entry drawing={POWER_UP_ICONS.heal} title="Marathon">
        One paddle from level 1 on. Its width carries over, and each clear heals{' '}
        {marathon.paddle.clearHeal}.
      </Entry>
    </ul>
  );
}

export function partsPage(rules: Rules): VNode {
  const lore = partLoreOf(rules);
  return (
    <ul class="entries">
      {keysOf(lore).map((kind) => (
        <Entry key={kind} drawing={partIconOf(kind)} title={lore[kind].name}>
          {lore[kind].text}
        </Entry>
      ))}
      <Entry drawing={KICKBACK_ICON} title="Kickback">
        Returns one ball from its corner. {rules.parts.kickback.hitsToRecharge} hits recharge it.
      </Entry>
    </ul>
  );
}

export function powerUpsPage({ powerUps }: Rules): VNode {
  const durations: Readonly<Partial<Record<PowerUp, number>>> = powerUps.durations;
  const dropped = keysOf(powerUps.weights).filter((kind) => powerUps.weights[kind] !== 0);
  return (
    <ul class="entries">
      {dropped.map((kind) => (
        <Entry key={kind} drawing={POWER_UP_ICONS[kind]} title={POWER_UP_LORE[kind].name}>
          {POWER_UP_LORE[kind].text}
          {kind === 'multiball' && <small>{powerUps.multiballFan.length} more</small>}
          {durations[kind] && <small>{formatSeconds(durations[kind])}</small>}
        </Entry>
      ))}
    </ul>
  );
}

export function threatsPage(rules: Rules): VNode {
  const { enemies, worlds, compat } = rules;
  return (
    <ul class="entries">
      {keysOf(enemies).map((kind) => {
        const { name, firstLevel, health, heal, harm, points, sink } = enemyOf(enemies, kind);
        return (
          <Entry key={kind} drawing={enemyIconOf(kind)} title={name}>
            {ENEMY_TEXTS[kind]}
            {sink > 0 && ` If it hits the paddle or gets past, it takes ${harm} px.`}
            <small>
              {rules.rush ? 'Health' : `From level ${firstLevel} · health`} {health}
              {heal > 0 && ` · heals ${heal}`} · {points} points
            </small>
          </Entry>
        );
      })}
      {keysOf(TWIST_LORE).map((kind) => (
        <Entry key={kind} drawing={TWIST_ICONS[kind]} title={TWIST_LORE[kind].name}>
          {TWIST_LORE[kind].describe(rules)}
          <small>
            World {worlds.findIndex(({ twist }) => twist === kind) + 1}, and{' '}
            {compat.drawsTwists ? 'at random' : 'in turn'} in the last
          </small>
        </Entry>
      ))}
    </ul>
  );
}

export function pagesOf(props: GuideProps<Rules>): Record<string, () => VNode> {
  const { rules } = props;
  return {
    Basics: () => basicsPage(props),
    Parts: () => partsPage(rules),
    'Power-ups': () => powerUpsPage(rules),
    Threats: () => threatsPage(rules),
  };
}

export function Guide(props: GuideProps<Rules>): VNode {
  return <TabbedPages pages={pagesOf(props)} />;
}
