import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/ui/button.tsx';
import type { Shortcuts } from '../../kit/ui/use-shortcuts.ts';
import type { Machine } from './machine.ts';

/** Restarting, and undoing that, by action. */
export function runShortcuts(machine: Machine): Shortcuts {
  return { restart: () => machine.restart(), takeBack: () => machine.takeBackAbandoned() };
}

/** Offers the abandoned run back, if there is one. */
export function TakeBack({ machine }: { readonly machine: Machine }): ComponentChildren {
  const abandoned = machine.keeper.abandoned.value;
  return (
    abandoned && (
      <Button hint="takeBack" onPress={() => machine.takeBackAbandoned()}>
        Back to {abandoned.label}
      </Button>
    )
  );
}
