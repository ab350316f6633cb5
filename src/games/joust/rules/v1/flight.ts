import type { FlightRules } from '../flight.ts';

export const FLIGHT: FlightRules = {
  width: 28,
  height: 36,
  gravity: 0.28,
  flapPower: -4.8,
  maxFall: 5,
  moveAccel: 0.4,
  maxSpeedX: 3.5,
  friction: 0.92,
  wingbeatTicks: 7,
  skidSpeed: 1,
  rebound: 0.4,
  stepUp: 6,
  lanceRise: 6,
  tieMargin: 4,
  tieSpeed: 3.5,
  victoryHop: -2.6,
  partingGap: 1,
  standstillSpeed: 0.05,
  stickThreshold: 0.25,
};
