import { REPLAY_EXTENSION } from '../../engine/replay/file.ts';
import { saveFile } from '../../kit/files.ts';

export function saveReplayFile(name: string, file: Uint8Array<ArrayBuffer>): void {
  saveFile(name + REPLAY_EXTENSION, file);
}
