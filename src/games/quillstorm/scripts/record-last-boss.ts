/**
 * Records keys and mouse moves that beat Ascent's last boss, from where its golden meets it. A browser
 * test plays them. They are a bot's, cut down to whole pixels and to one change every few ticks.
 */
import { writeFileSync } from 'node:fs';
import { pinOf, readGolden } from '../../../../goldens/catalogue.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { type Input, isHeld } from '../../../engine/input.ts';
import { clamp } from '../../../engine/maths.ts';
import { decodeReplay } from '../../../engine/replay/file.ts';
import { playOn } from '../../../engine/replay/playback.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf, type Run, startRun, summarise } from '../../../engine/run.ts';
import { quillstorm } from '../game.ts';
import { FIRE, JUMP } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';

const GOLDEN = 'quillstorm-ascent-1';
const RECORDING = new URL('../e2e/last-boss.txt', import.meta.url);
/** The browser tests' window is half the world's size. */
const SCALE = 0.5;
const STEP_TICKS = 10;
const POINTER_DISTANCE = 200;
const MOST_TRIES = 200;

const replay = decodeReplay(readGolden(GOLDEN).bytes);
const ruleSet = await loadRuleSet(quillstorm, replay.setup);

function runAtLastBoss(): Run<State> {
  const run = startRun(ruleSet, replay.setup);
  while (run.state.wave.number < ruleSet.rules.waves.lastWave) playOn(run, replay, run.ticks + 1);
  return run;
}

function heldIn(input: Input): string[] {
  const held = {
    KeyA: input.moveX < 0,
    KeyD: input.moveX > 0,
    KeyS: input.moveY > 0,
    KeyW: isHeld(input, JUMP),
    mouse: isHeld(input, FIRE),
  };
  return Object.entries(held).flatMap(([name, isDown]) => (isDown ? name : []));
}

/** A line for each step: its ticks, where the mouse is, and what is held. */
function tryFight(attempt: number): string[] | undefined {
  const run = runAtLastBoss();
  const { player, rules } = run.state;
  const bot = quillstorm.createBot(SKILLS.expert, seedFrom(`last boss ${attempt}`), 0);
  const lines: string[] = [];
  let wanted = bot.play(run.state);

  while (phaseOf(run) === 'playing') {
    const held = wanted;
    const inWindow = (place: number, size: number): number =>
      Math.round(clamp(place, 20, size - 20) * SCALE);
    const x = inWindow(player.x + Math.cos(held.aim) * POINTER_DISTANCE, rules.world.width);
    const y = inWindow(player.y + Math.sin(held.aim) * POINTER_DISTANCE, rules.world.height);
    let ticks = 0;
    for (; ticks < STEP_TICKS && phaseOf(run) === 'playing'; ticks++) {
      const aim = Math.atan2(y / SCALE - player.y, x / SCALE - player.x);
      advanceRun(run, [{ ...held, aim }]);
      wanted = bot.play(run.state);
    }
    lines.push([ticks, x, y, ...heldIn(held)].join(' '));
  }
  return summarise(run).outcome === 'won' ? lines : undefined;
}

// A released set's golden is never remade, so neither is this.
if (!pinOf(ruleSet)) {
  let lines: string[] | undefined;
  for (let attempt = 0; attempt < MOST_TRIES && !lines; attempt++) lines = tryFight(attempt);
  if (!lines) throw new Error(`None of ${MOST_TRIES} tries beats the last boss of ${GOLDEN}`);
  writeFileSync(RECORDING, `${lines.join('\n')}\n`);
  console.log(`last-boss.txt: ${lines.length} steps`);
}
