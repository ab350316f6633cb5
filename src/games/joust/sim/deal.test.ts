import { describe, expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../engine/assists.ts';
import { advanceBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf } from '../../../engine/run.ts';
import { joust } from '../game.ts';
import { ARCADE_RULES } from '../rules/v1/index.ts';
import { place, Scene } from './testing/scene.ts';

const arcade = await loadRuleSet(joust, { mode: 'arcade' });
const SECRETS = ['a'.repeat(32), 'b'.repeat(32)];

function start(secret, skill, deal) {
  const assists = { ...NO_ASSISTS, tough: true };
  return startBotRun(arcade, { secret, limits: SKILLS[skill], nonce: 1, deal, assists });
}

/** What a wave hands out while no player is in the way, from the tick at which it was planned. */
function handedOut(state) {
  const scene = new Scene({ mode: 'arcade' });
  Object.assign(scene.state, structuredClone(state));
  scene.spectate();
  const met = [];
  for (let tick = 0; tick < 520; tick++) {
    for (const { type, x, y, id, kind } of scene.run(1).state.events) {
      if (type === 'waveStarted')
        met.push(...scene.state.eggs.map((egg) => ['nest', egg.x, egg.y]));
      if (type === 'pterodactylAnnounced') met.push([type, x, y]);
      if (type !== 'arrived') continue;
      met.push([type, x, y, kind, scene.state.enemies.find((enemy) => enemy.id === id).facing]);
    }
  }
  return met;
}

/** Waves 2 to 8, each as a bot comes to it: the fifth has nests, and the eighth a pterodactyl. */
function wavesMet(secret, skill, deal) {
  const botRun = start(secret, skill, deal);
  const { state } = botRun.run;
  const waves = [];
  while (state.wave.number < 8 && phaseOf(botRun.run) !== 'over') {
    const before = state.wave.number;
    advanceBotRun(botRun);
    if (state.wave.number > before) waves.push(handedOut(state));
  }
  return waves;
}

describe('a deal', () => {
  const waves = wavesMet(SECRETS[0], 'expert', 'a');

  it('gives two players of different skill the same waves, whatever they did before', () => {
    const types = new Set(waves.flat().map(([type]) => type));
    expect(types).toEqual(new Set(['arrived', 'nest', 'pterodactylAnnounced']));
    expect(wavesMet(SECRETS[1], 'average', 'a')).toEqual(waves);
  });

  it('differs from another in every wave', () => {
    const others = wavesMet(SECRETS[0], 'expert', 'b');
    expect(others).toHaveLength(waves.length);
    for (const [index, wave] of others.entries()) expect(wave).not.toEqual(waves[index]);
  });

  it("does not let one player's inputs repeat the run under another's secret", () => {
    const { run, bots } = start(SECRETS[0], 'expert', 'a');
    const copy = start(SECRETS[1], 'expert', 'a').run;
    while (run.ticks < 3000) {
      const inputs = [bots[0].play(run.state)];
      advanceRun(run, inputs);
      advanceRun(copy, inputs);
    }
    expect(joust.score(copy.state)).toBeLessThan(joust.score(run.state));
  });

  it('moves only the riders whose pad a player is near', () => {
    const rules = { ...ARCADE_RULES, arrivals: { ...ARCADE_RULES.arrivals, gapTicks: 61 } };
    function padsTaken(blocked) {
      const scene = new Scene({ rules, wave: 6, deal: 'a' }).spectate();
      if (blocked) place(Object.assign(scene.player, { status: 'arriving' }), blocked.x, blocked.y);
      return scene.run(540).events('announced');
    }
    const open = padsTaken();
    const blocked = padsTaken(open[0]);
    const hasMoved = open.map(({ x }, turn) => x !== blocked[turn].x);
    expect(hasMoved).toEqual(open.map(({ x }) => x === open[0].x));
    expect(hasMoved).toContain(false);
  });

  it('is given to every run of a rule set that says so', () => {
    const rules = { ...ARCADE_RULES, compat: { dealsEveryRun: true } };
    const shared = new Scene({ mode: 'arcade', wave: 5, seed: 2, deal: 'scene 1' });
    expect(handedOut(new Scene({ rules, wave: 5 }).state)).toEqual(handedOut(shared.state));
  });
});
