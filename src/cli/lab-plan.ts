/** Turns the flags of `tricade lab` into a plan, and refuses bad ones before anything is played. */
import JSON5 from 'json5';
import { SKILLS } from '../engine/bots/limits.ts';
import { InputError } from '../engine/input-error.ts';
import { at, keysOf } from '../engine/lists.ts';
import { findMode } from '../engine/run.ts';
import { countRuns, type Plan, wholeNumbers } from '../lab/core/plan.ts';
import type { Subject } from '../lab/core/subject.ts';
import { applyVariant, type Variant } from '../lab/core/variant.ts';
import { readUpTo } from './files.ts';
import type { LabFlags } from './lab.ts';

const DEFAULT_RUNS = { whole: 50, alone: 10 };
const RUNS_PER_TRIAL = 4;
/** All records are held in memory. */
const MOST_RUNS_IN_ALL = 200_000;
const MAX_RULES_MEBIBYTES = 4;
const MAX_RULES_BYTES = MAX_RULES_MEBIBYTES * 1024 * 1024;

function parseOverrides(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_RULES_BYTES) {
    throw new InputError(`the file is too large: it may have ${MAX_RULES_MEBIBYTES} MiB`);
  }
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') throw new InputError('the file is empty');
  if (text.includes('\0')) throw new InputError('the file is not UTF-8 text');
  try {
    return JSON5.parse(text);
  } catch (cause) {
    const fault = (cause as Error).message.replace('JSON5: ', '');
    throw new InputError(`the file is not JSON: ${fault}`, { cause });
  }
}

async function readVariant(subject: Subject, baseline: Variant, path: string): Promise<Variant> {
  const bytes = await readUpTo(path, MAX_RULES_BYTES);
  try {
    const variant = { ...baseline, name: path, overrides: parseOverrides(bytes) };
    applyVariant(subject, variant);
    return variant;
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`${path}: ${cause.message}`, { cause });
  }
}

/** The first mode and device make the baseline. Each other variant differs from it in one thing. */
async function variantsOf(subject: Subject, flags: LabFlags): Promise<Variant[]> {
  const { mode: modes = [subject.game.defaultMode], device: devices = [], rules = [] } = flags;
  const variantOf = (mode: string, device?: string): Variant => ({
    name: device ? `${mode}, ${device}` : mode,
    mode,
    device,
  });
  const variants = [
    ...modes.map((mode) => variantOf(mode, devices[0])),
    ...devices.slice(1).map((device) => variantOf(at(modes, 0), device)),
  ];
  for (const variant of variants) applyVariant(subject, variant);
  for (const path of rules) variants.push(await readVariant(subject, at(variants, 0), path));
  return variants;
}

function levelsOf(
  subject: Subject,
  variants: readonly Variant[],
  flags: LabFlags,
): number[] | null {
  const last = Math.min(...variants.map(({ mode }) => findMode(subject.game, mode).lastStartLevel));
  if (!flags.levels) {
    const isAlone = variants.some(({ mode }) => subject.singleStageModes?.includes(mode));
    return isAlone ? wholeNumbers(1, Math.min(last, flags.until ?? last)) : null;
  }
  const stray = flags.levels.flat().find((level) => level < 1 || level > last);
  if (stray !== undefined) throw new InputError(`--levels must be from 1 to ${last}, not ${stray}`);
  const { levels } = flags;
  return wholeNumbers(1, last).filter((level) =>
    levels.some(([from, to]) => level >= from && level <= to),
  );
}

export async function planOf(subject: Subject, flags: LabFlags): Promise<Plan> {
  if (flags.trials && !subject.choices) {
    throw new InputError(`${subject.game.id} has no upgrades for --trials to try`);
  }
  const variants = await variantsOf(subject, flags);
  const levels = levelsOf(subject, variants, flags);
  const runs = flags.runs ?? (levels ? DEFAULT_RUNS.alone : DEFAULT_RUNS.whole);
  const wantsTrials = subject.choices && !levels && flags.until === undefined;
  const plan = {
    game: subject.game.id,
    variants,
    skills: keysOf(SKILLS).filter((skill) => flags.skill?.includes(skill) ?? true),
    runs,
    firstSeed: flags.seed,
    levels,
    lastStage: levels ? null : (flags.until ?? null),
    trials: flags.trials ?? (wantsTrials ? Math.ceil(runs / RUNS_PER_TRIAL) : 0),
  };
  if (countRuns(plan) > MOST_RUNS_IN_ALL) {
    throw new InputError(`that makes ${countRuns(plan)} runs, and the most is ${MOST_RUNS_IN_ALL}`);
  }
  return plan;
}
