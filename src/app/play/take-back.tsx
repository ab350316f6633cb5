import type { ComponentChildren } from 'preact';
import type { Run } from '../../engine/run.ts';
import { Button } from '../../kit/ui/button.tsx';
import type { Shortcuts } from '../../kit/ui/use-shortcuts.ts';
import type { Visit, Way } from './visit.ts';

/** Restarting, and undoing that, by action. */
export function runShortcuts(visit: Visit, run: Run): Shortcuts {
  return { restart: () => visit.restart(run), takeBack: () => visit.takeBack?.go() };
}

/** Offers the abandoned run back, if there is one. */
export function TakeBack({ way }: { readonly way: Way | undefined }): ComponentChildren {
  return (
    way && (
      <Button hint="takeBack" onPress={way.go}>
        {way.label}
      </Button>
    )
  );
}
