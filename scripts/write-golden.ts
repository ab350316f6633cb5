import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPLAY_FOLDER } from '../goldens/catalogue.ts';
import { encodeReplay, REPLAY_EXTENSION } from '../src/engine/replay/file.ts';
import { type Run, replayOf, summarise } from '../src/engine/run.ts';

export function writeGolden(name: string, run: Run): void {
  const summary = summarise(run);
  writeFileSync(join(REPLAY_FOLDER, name + REPLAY_EXTENSION), encodeReplay(replayOf(run)));
  writeFileSync(join(REPLAY_FOLDER, `${name}.json`), `${JSON.stringify(summary, null, 2)}\n`);
  console.log(`${name}: seed ${run.setup.nonce}, stage ${summary.stage}, ${summary.ticks} ticks`);
}
