/**
 * Takes what the project keeps from the lab's reports: the pictures in docs/lab.md, and the table
 * that Teddyball's editor compares a level with. docs/lab.md gives the commands that make the reports.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import type { Curve } from '../src/engine/subject/curve.ts';

const REPORTS = 'lab-reports';
const PICTURES = 'docs/pictures';
const LEVEL_TABLE = 'src/games/teddyball/lab/difficulty.json';
const LEVEL_COUNT = 100;
const MARGIN = 12;
const BACKGROUND = '#1b1230';

/** For each report's folder, the charts that are kept. */
const CHARTS: Readonly<Record<string, readonly string[]>> = {
  quillstorm: ['survival', 'failure', 'upgrades'],
  joust: ['survival', 'difficulty'],
  'joust-classic': ['difficulty-average'],
  teddyball: ['difficulty', 'time', 'survival'],
};

function keepPictures(report: string, charts: readonly string[]): void {
  const { document } = parseHTML(readFileSync(join(REPORTS, report, 'report.html'), 'utf8'));
  for (const chart of charts) {
    const svg = document.querySelector(`#${chart} svg`);
    if (!svg) throw new Error(`The report on ${report} has no chart of ${chart}`);
    svg.setAttribute('style', `background: ${BACKGROUND}`);
    const size = ['width', 'height'].map((side) => Number(svg.getAttribute(side)) + 2 * MARGIN);
    svg.setAttribute('viewBox', [-MARGIN, -MARGIN, ...size].join(' '));
    for (const tip of svg.querySelectorAll('title')) tip.remove();
    const title = document.createElement('title');
    title.textContent = document.querySelector(`#${chart} strong`)?.textContent ?? chart;
    svg.prepend(title);
    writeFileSync(join(PICTURES, `lab-${report}-${chart}.svg`), `${svg.outerHTML}\n`);
  }
}

function keepLevelTable(): void {
  const report: { curves: Curve[] } = JSON.parse(
    readFileSync(join(REPORTS, 'teddyball', 'report.json'), 'utf8'),
  );
  const stages = report.curves.find(({ skill }) => skill === 'average')?.stages;
  if (stages?.length !== LEVEL_COUNT) {
    throw new Error('The report on Teddyball must have the average bot on every level');
  }
  const table = stages.map(({ stage, survival, medianSeconds, difficulty }) => ({
    level: stage,
    clearShare: Number(survival.value.toFixed(2)),
    medianSeconds: medianSeconds === null ? null : Math.round(medianSeconds),
    widthLostPerMinute: Number(difficulty.value.toFixed(1)),
  }));
  writeFileSync(LEVEL_TABLE, `${JSON.stringify(table)}\n`);
}

for (const [report, charts] of Object.entries(CHARTS)) {
  const isThere = existsSync(join(REPORTS, report));
  console.log(`${join(REPORTS, report)}: ${isThere ? 'kept' : 'no such report'}`);
  if (!isThere) continue;
  keepPictures(report, charts);
  if (report === 'teddyball') keepLevelTable();
}
