/** Which built-in Teddyball level is about as hard as a measured one. */
import { cheapest } from '../../../engine/lists.ts';

export interface MeasuredLevel {
  readonly level: number;
  readonly widthLostPerMinute: number;
}

/** Levels on each side that make up the campaign's trend at a level. */
const NEIGHBOURS = 4;

/**
 * The campaign has dips and spikes, so the nearest figure alone could name level 92 for an easy
 * level. The level must be near by its own figure and by its neighbours'.
 */
export function peerOf(widthLostPerMinute: number, campaign: readonly MeasuredLevel[]): number {
  const peer = cheapest(campaign, (own) => {
    const around = campaign.filter(({ level }) => Math.abs(level - own.level) <= NEIGHBOURS);
    const trend = around.reduce((sum, each) => sum + each.widthLostPerMinute, 0) / around.length;
    return (
      Math.abs(own.widthLostPerMinute - widthLostPerMinute) + Math.abs(trend - widthLostPerMinute)
    );
  });
  return peer?.level ?? 1;
}
