/** Offers a run of a daily as a few lines to copy, and as a picture to save. */
import './daily.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changesDifficulty } from '../../engine/assists.ts';
import { InputError } from '../../engine/input-error.ts';
import { decodeReplay } from '../../engine/replay/file.ts';
import { loadRuleSet } from '../../engine/rule-set.ts';
import { saveFile } from '../../kit/files.ts';
import { createPen, type Drawing } from '../../kit/picture/drawing.ts';
import { goBack } from '../../kit/router.ts';
import { sharedAddress } from '../../kit/shared-address.ts';
import { Button } from '../../kit/ui/button.tsx';
import { copyFrom } from '../../kit/ui/copy.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { Picture } from '../../kit/ui/picture.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { cabinetFor } from '../challenge/contest.ts';
import { findPastRun, loadHistory } from '../data/history.ts';
import { nameOf } from '../data/identity.ts';
import { isWon } from '../play/credit.ts';
import { resumeRun } from '../play/runs.ts';
import { stageNameOf } from '../records/stage-name.ts';
import { DAILY_ADDRESS, dailyAddress } from '../route.ts';
import { labelOf, nameTwists } from './labels.ts';
import { type DailyResult, textOf } from './result.ts';
import { CARD_FONT, cardOf } from './result-card.ts';

interface ResultPageProps {
  readonly text: string;
  readonly card: Drawing;
  readonly fileName: string;
}

function savePicture(name: string, card: Drawing): void {
  const pen = createPen(card.width, card.height);
  card.paint(pen);
  pen.canvas.toBlob((picture) => picture && saveFile(name, picture));
}

function ResultPage({ text, card, fileName }: ResultPageProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  const leave = (): void => goBack(DAILY_ADDRESS);
  useShortcuts({ Escape: leave });

  return (
    <main>
      <h1 class="spoken">Tricade</h1>
      <Menu label="Your result" class="lobby">
        <div class="sheet">
          <h2>Your result</h2>
          <div class="daily-result">
            <Picture drawing={card} isWide />
            <textarea ref={box} readOnly rows={5} aria-label="Result" value={text} />
          </div>
          <p role="status">{outcome}</p>
          <div class="button-row">
            <Button primary onPress={async () => setOutcome(await copyFrom(box.current))}>
              Copy the text
            </Button>
            <Button onPress={() => savePicture(fileName, card)}>Save the picture</Button>
            <Button hint="Esc" onPress={leave}>
              Back
            </Button>
          </div>
        </div>
      </Menu>
    </main>
  );
}

export async function openResult(id: string): Promise<VNode> {
  const past = await findPastRun(id);
  if (!past?.day) throw new InputError('that run of a daily is not on this device');
  const { game, mode, day, score, stage } = past;
  const cabinet = cabinetFor(past);
  const replay = decodeReplay(past.file);
  const { options, assists, costumes, playerId } = replay.setup;
  const [view, plan, wardrobe, runs] = await Promise.all([
    cabinet.load(),
    cabinet.loadDaily(),
    cabinet.loadWardrobe(),
    loadHistory(),
    // Without the font the picture is written in another.
    document.fonts.load(`1em ${CARD_FONT}`, nameOf(playerId)).catch(() => undefined),
  ]);
  const run = await resumeRun(await loadRuleSet(view.game, past), replay, () => undefined);

  const result: DailyResult = {
    title: cabinet.title,
    day,
    player: nameOf(playerId),
    score,
    stageName: stageNameOf(cabinet, mode).toLowerCase(),
    stage,
    stages: plan.stages,
    isWon: isWon(run),
    attempt: runs.filter((each) => each.challenge === past.challenge && each.at <= past.at).length,
    hasAssists: changesDifficulty(assists),
  };
  const look = {
    accent: colourOf(cabinet.colour),
    twists: nameTwists(labelOf(plan, options)),
    model: wardrobe.model(costumes?.[0] ?? {}),
  };
  return (
    <ResultPage
      text={textOf(result, await sharedAddress(dailyAddress(game, day)))}
      card={cardOf(result, look)}
      fileName={`${game}-daily-${day}.png`}
    />
  );
}

/** A canvas does not know the style sheet's variables. */
function colourOf(variable: string): string {
  const name = variable.replace(/^var\((.*)\)$/, '$1');
  return getComputedStyle(document.documentElement).getPropertyValue(name) || variable;
}
