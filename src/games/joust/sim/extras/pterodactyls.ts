/** When pterodactyls come and go, and how they hunt. */
import { rememberPlace } from '../../../../engine/collision.ts';
import { cheapest, removeWhere } from '../../../../engine/lists.ts';
import { clamp, signOf } from '../../../../engine/maths.ts';
import { between, eitherSide } from '../../../../engine/random.ts';
import type { PterodactylRules } from '../../rules/extras.ts';
import { isNearAPlayer } from '../arrivals.ts';
import { dealtTo } from '../deal.ts';
import { emit } from '../events.ts';
import { bottomOf, isRiding, lanceY, playersInTurn } from '../queries.ts';
import type { Pterodactyl, PterodactylAction, State } from '../state.ts';
import { distanceAcross, offsetAcross, wrapAround } from '../wrap.ts';

export function stepPterodactyls(state: State, rules: PterodactylRules): void {
  const { wave, pterodactyls } = state;
  for (const pterodactyl of pterodactyls) {
    rememberPlace(pterodactyl);
    pterodactyl.actionTicks++;
    act(state, pterodactyl, rules);
    pterodactyl.x += pterodactyl.vx;
    pterodactyl.y += pterodactyl.vy;
    wrapAround(state.rules.world, pterodactyl);
  }
  removeWhere(pterodactyls, (pterodactyl) => bottomOf(pterodactyl) < 0);

  if (wave.stage === 'fighting' && --wave.ticksToPterodactyl === 0) {
    wave.ticksToPterodactyl = rules.repeatTicks;
    if (pterodactyls.length < rules.maxCount) summon(state, rules);
  }
}

/** A death or a cleared wave sends them all away, and the wait for the next begins again. */
export function dismissPterodactyls({ rules, wave, pterodactyls }: State): void {
  if (!rules.extras) return;
  const { stallTicks, repeatTicks } = rules.extras.pterodactyl;
  wave.ticksToPterodactyl = wave.special === 'pterodactyl' ? repeatTicks : stallTicks;
  removeWhere(pterodactyls, ({ action }) => action === 'announced');
  for (const pterodactyl of pterodactyls) begin(pterodactyl, 'leaving');
}

function summon(state: State, rules: PterodactylRules): void {
  const { world, flight } = state.rules;
  const stream = dealtTo(state, 'pterodactyl', state.wave.pterodactylsSummoned++);
  const facing = eitherSide(stream);
  const x = facing === 1 ? rules.width / 2 : world.width - rules.width / 2;
  const y = between(stream, world.ceilingY + flight.height, world.groundY - flight.height);
  state.pterodactyls.push({
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: rules.width,
    height: rules.height,
    grounded: false,
    id: state.nextId++,
    facing,
    action: 'announced',
    actionTicks: 0,
  });
  emit(state, 'pterodactylAnnounced', { x, y });
}

function begin(pterodactyl: Pterodactyl, action: PterodactylAction): void {
  pterodactyl.action = action;
  pterodactyl.actionTicks = 0;
  pterodactyl.vy = 0;
}

function act(state: State, pterodactyl: Pterodactyl, rules: PterodactylRules): void {
  const { facing, actionTicks } = pterodactyl;
  switch (pterodactyl.action) {
    case 'announced':
      if (actionTicks >= rules.warningTicks) enter(state, pterodactyl);
      break;
    case 'hunt':
      hunt(state, pterodactyl, rules);
      break;
    case 'windUp':
      pterodactyl.vx = facing * rules.windUpSpeed;
      if (actionTicks >= rules.windUpTicks) begin(pterodactyl, 'charge');
      break;
    case 'charge':
      pterodactyl.vx = facing * rules.chargeSpeed;
      if (actionTicks >= rules.chargeTicks) begin(pterodactyl, 'recover');
      break;
    case 'recover':
      pterodactyl.vx = facing * rules.cruiseSpeed;
      if (actionTicks >= rules.recoverTicks) begin(pterodactyl, 'hunt');
      break;
    case 'leaving':
      pterodactyl.vx = facing * rules.cruiseSpeed;
      pterodactyl.vy = -rules.chargeSpeed;
      break;
  }
}

function enter(state: State, pterodactyl: Pterodactyl): void {
  if (isNearAPlayer(state, pterodactyl, state.rules.arrivals.appearDistance)) return;
  begin(pterodactyl, 'hunt');
  emit(state, 'pterodactylArrived', pterodactyl);
}

function hunt(state: State, pterodactyl: Pterodactyl, rules: PterodactylRules): void {
  const { world } = state.rules;
  const prey = cheapest(playersInTurn(state), (player) =>
    isRiding(player) ? distanceAcross(world, pterodactyl, player) : Infinity,
  );
  pterodactyl.vx = pterodactyl.facing * rules.cruiseSpeed;
  pterodactyl.vy = 0;
  if (!prey) return;

  const offset = offsetAcross(world, pterodactyl.x, prey.x);
  const ahead = offset * pterodactyl.facing;
  const aimY = Math.max(
    world.ceilingY + rules.height / 2,
    lanceY(state.rules, prey) - rules.aimRise,
  );
  const drop = aimY - pterodactyl.y;
  pterodactyl.vy = clamp(drop, -rules.climbSpeed, rules.climbSpeed);

  if (ahead < -rules.chargeRange * rules.overshootShare) pterodactyl.facing = signOf(offset);
  if (ahead > 0 && ahead < rules.chargeRange && Math.abs(drop) < rules.chargeBand) {
    begin(pterodactyl, 'windUp');
    emit(state, 'pterodactylScreeched', pterodactyl);
  }
}
