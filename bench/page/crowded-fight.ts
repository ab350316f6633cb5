import { h, render } from 'preact';
import { Projector } from '../../src/app/play/projector.ts';
import { startBotRun } from '../../src/engine/bots/bot-run.ts';
import { SKILLS } from '../../src/engine/bots/limits.ts';
import { seedFrom } from '../../src/engine/hashes.ts';
import { type Input, NO_INPUT } from '../../src/engine/input.ts';
import { between, createRandom, pickWeighted } from '../../src/engine/random.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { TICK_SECONDS } from '../../src/engine/time.ts';
import { quillstorm } from '../../src/games/quillstorm/game.ts';
import { kindsOf, rowOf } from '../../src/games/quillstorm/rules/roles.ts';
import { spawnEnemy } from '../../src/games/quillstorm/sim/arrivals.ts';
import { launchQuill } from '../../src/games/quillstorm/sim/quill-launch.ts';
import type { State } from '../../src/games/quillstorm/sim/state.ts';
import { view } from '../../src/games/quillstorm/view/index.ts';
import { HUD_TICKS, Session } from '../../src/kit/session.ts';
import type { TimedScene } from './timed-scene.ts';

const FRAME_MS = TICK_SECONDS * 1000;

/** Nobody gathers the loot here, so it is trimmed to what a busy wave has lying about. */
const MOST_DROPS = 50;

function runToAndFro({ clock }: State): Input[] {
  return [{ ...NO_INPUT, moveX: Math.sign(Math.sin(clock / 40)) }];
}

/** A real wave 19, with its effects, sounds and HUD, in which whatever dies or is spent is replaced. */
export async function crowdedFight(
  host: HTMLElement,
  enemies: number,
  quills: number,
): Promise<TimedScene> {
  const { run } = startBotRun(await loadRuleSet(quillstorm), {
    limits: SKILLS.expert,
    nonce: 1,
    options: { level: 19, players: 1 },
  });
  const { state } = run;
  const { rules } = state;
  const { world } = rules;
  const random = createRandom(seedFrom('crowd'));
  const projector = await Projector.create(host, view);
  const session = new Session(run, { readInputs: runToAndFro, choosesItself: false }, () =>
    projector.react(state, true),
  );
  const hud = document.getElementById('hud') as HTMLElement;

  return {
    restock(): void {
      state.player.health = state.stats.maxHealth;
      state.player.shields = 1;
      state.offer = null;
      state.drops.splice(0, state.drops.length - MOST_DROPS);
      while (state.enemies.length < enemies) {
        const kind = pickWeighted(random, kindsOf(rules), (each) => rowOf(rules, each).weight);
        spawnEnemy(state, kind, {
          x: between(random, 0, world.width),
          y: between(random, 100, world.floorY),
        });
      }
      while (state.quills.length < quills) {
        const from = { x: between(random, 0, world.width), y: between(random, 0, world.floorY) };
        launchQuill(state, 'player', from, between(random, 0, 2 * Math.PI), state.stats.damage);
      }
    },

    frame(): void {
      session.frame(FRAME_MS);
      projector.show(session, FRAME_MS, undefined);
      if (run.ticks % HUD_TICKS === 0) render(h(view.Hud, { state, ticks: run.ticks }), hud);
    },
  };
}
