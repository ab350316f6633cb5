/**
 * Rush's systems are fetched with its rule set, so that no other mode waits for them. They hold no
 * state, and the common ones reach them only through here.
 */
type Systems = typeof import('./systems.ts');

let systems: Systems | undefined;

export function linkRush(fetched: Systems): void {
  systems = fetched;
}

export function rushSystems(): Systems {
  if (!systems) throw new Error('A run of Rush began before its rule set was loaded.');
  return systems;
}
