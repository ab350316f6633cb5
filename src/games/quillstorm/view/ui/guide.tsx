import './guide.css';
import type { VNode } from 'preact';
import { at, keysOf } from '../../../../engine/lists.ts';
import { formatNumber, formatPercent } from '../../../../kit/ui/format.ts';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { TabbedPages } from '../../../../kit/ui/tabbed-pages.tsx';
import { STANDARD_RULES as RULES } from '../../rules/index.ts';
import { CREATURE_ART } from '../art/creatures/index.ts';
import { PORCUPINE_ART } from '../art/creatures/porcupine.ts';
import { LORE } from './lore.ts';
import { describeEffects } from './stat-labels.ts';
import { UpgradeIcon } from './upgrade-icon.tsx';

function Enemies(): VNode {
  return (
    <ul class="guide-grid">
      {keysOf(RULES.enemies).map((kind) => {
        const { name, health, damage, speed, points, firstWave } = RULES.enemies[kind];
        return (
          <li key={kind}>
            <Picture drawing={at(CREATURE_ART[kind].move, 0)} class="portrait" />
            <div>
              <h3>
                {name} <small>from wave {firstWave}</small>
              </h3>
              <p class="guide-figures">
                Health {health} · Damage {damage} · Speed {speed} · {points} points
              </p>
              <p>
                {LORE[kind].habits(RULES.enemies)} Tip: {LORE[kind].advice}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Upgrades(): VNode {
  return (
    <ul class="guide-grid guide-upgrades">
      {RULES.upgrades.map((upgrade) => (
        <li key={upgrade.name} class={upgrade.rarity}>
          <UpgradeIcon upgrade={upgrade} />
          <div>
            <h3>{upgrade.name}</h3>
            <p class="guide-figures">
              {upgrade.rarity}
              {upgrade.maxStacks && ` · at most ${upgrade.maxStacks}`}
            </p>
            {describeEffects(upgrade).map(({ text, isPenalty }) => (
              <p key={text} class={isPenalty ? 'guide-penalty' : undefined}>
                {text}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Quills(): VNode {
  const { quills, loot, waves } = RULES;
  return (
    <>
      <p>
        Every shot costs a quill. When you stop shooting, {formatNumber(quills.regenPerSecond)}{' '}
        grows back each second, and a new wave restores them all. Foes drop blue quills worth{' '}
        {loot.quillsPerPickup}, orbs that raise your level, and now and then a chest. Each level,
        chest and cleared wave brings an upgrade; a wave also heals {waves.clearHeal}, and a chest{' '}
        {loot.chestHeal}. Nothing can hurt a foe that glows yellow.
      </p>
      <ul class="guide-grid">
        {quills.states.map(({ id, fromPercent, speed, damage, damageTaken, regen }) => (
          <li key={id}>
            <Picture drawing={at(PORCUPINE_ART[id].idle, 0)} class="portrait" />
            <div>
              <h3>
                {id} <small>from {fromPercent}% of your quills</small>
              </h3>
              <p>
                Speed {formatPercent(speed)} ·{' '}
                {damage > 0 ? `Damage ${formatPercent(damage)}` : 'Cannot shoot'}
              </p>
              <p>
                Damage taken {formatPercent(damageTaken)} · Regrowth {formatPercent(regen)}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Guide(): VNode {
  return <TabbedPages pages={{ Enemies, Upgrades, Quills }} />;
}
