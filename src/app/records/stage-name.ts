import { boardOf, type Cabinet } from '../../kit/cabinet.ts';

/** Such as "Wave". */
export function stageNameOf(cabinet: Cabinet, mode: string): string {
  return boardOf(cabinet, mode)?.stageName ?? cabinet.stageName;
}
