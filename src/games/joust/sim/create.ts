import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { createLuck, type Seeds } from '../../../engine/luck.ts';
import type { Rules } from '../rules/index.ts';
import { buildArena } from './arena.ts';
import { MATCH_LINK } from './duel/link.ts';
import { createTroll } from './extras/troll.ts';
import { DEALER_LINK } from './gauntlet/link.ts';
import type { Options } from './options.ts';
import { createPlayer } from './players.ts';
import type { State } from './state.ts';
import { planWave } from './wave-plan.ts';

export function createState(given: Rules, seeds: Seeds, options: Options): State {
  const { level, players, twists } = options;
  const { gauntlet } = given;
  const luck = createLuck(seeds, given.compat);
  const own = gauntlet ? DEALER_LINK.get().dealRules(given, gauntlet, luck, twists) : given;
  // With all modes' parts named, every run's rules have one layout, which V8 reads much faster.
  const rules: Rules = { journey: undefined, gauntlet: undefined, duel: undefined, ...own };
  const arena = buildArena(rules, level);
  const state: State = {
    rules,
    random: luck.random,
    deal: luck.deal,
    clock: 0,
    arena,
    wave: planWave(rules, level, players),
    players: arena.pads
      .slice(0, players)
      .map((pad, id) => allowFractions(createPlayer(rules, id, pad), MOVER_FIELDS)),
    arrivals: [],
    enemies: [],
    eggs: [],
    pterodactyls: [],
    troll: createTroll(rules),
    duel: undefined,
    nextId: players,
    won: false,
    choosing: false,
    ending: null,
    tally: {
      flaps: 0,
      joustsWon: 0,
      ties: 0,
      eggsCollected: 0,
      eggsCaughtInAir: 0,
      eggsHatched: 0,
      pterodactylsSlain: 0,
      wavesCleared: 0,
      livesLost: 0,
    },
    events: [],
  };
  return rules.duel ? MATCH_LINK.get().beginMatch(state, rules.duel, options) : state;
}
