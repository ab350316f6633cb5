import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runCommand } from '../../server/testing/command.ts';
import { setOf } from './level/testing/lbreakout-set.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-'));
afterAll(() => rmSync(folder, { recursive: true }));

const tricade = (args) => runCommand(args, { cwd: folder });

describe('levels check', () => {
  test('with no files, finds the 100 built-in levels ok', () => {
    const { status, stdout } = tricade(['levels', 'check', '--json']);
    const { levels } = JSON.parse(stdout);
    expect([status, levels.filter(({ ok }) => ok).length]).toEqual([0, 100]);
    expect(levels[2]).toEqual({
      file: 'levels/003-heart.txt',
      name: 'Heart',
      ok: true,
      problems: [],
    });
  });

  test('names the file, line and cause, and goes on to the other files', () => {
    writeFileSync(join(folder, 'bad.txt'), 'name: Bad\n11\n1?');
    writeFileSync(join(folder, 'good.txt'), '\uFEFFname: Gut\r\n1x1 \r\n');
    const files = ['bad.txt', 'missing.txt', 'good.txt'];
    expect(tricade(['levels', 'check', ...files])).toMatchObject({
      status: 1,
      stdout: '1 of 3 ok\n',
      stderr:
        'bad.txt:3: unknown letter "?" in column 2\ncannot read missing.txt: no such file or directory\n',
    });
    const { levels } = JSON.parse(tricade(['levels', 'check', '--json', ...files]).stdout);
    expect(levels.map(({ name, ok }) => [name, ok])).toEqual([
      ['Bad', false],
      ['', false],
      ['Gut', true],
    ]);
  });

  test('refuses a huge file by its size', () => {
    writeFileSync(join(folder, 'huge.txt'), '1');
    truncateSync(join(folder, 'huge.txt'), 3 * 2 ** 30);
    const { status, stderr } = tricade(['levels', 'check', 'huge.txt']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^huge.txt:1: .*64 KiB.*\n$/)]);
  });

  test('counts each level of an LBreakout2 set, and says what has no match', () => {
    const set = setOf(
      { name: 'Open', author: 'Ada', bricks: ['dx'], bonuses: ['g'] },
      { name: 'Shut', bricks: ['EEE', 'EdE', 'EEE'] },
    );
    writeFileSync(join(folder, 'Set'), set);
    const { status, stdout } = tricade(['levels', 'check', '--json', 'Set']);
    expect([status, JSON.parse(stdout).levels]).toEqual([
      1,
      [
        {
          file: 'Set',
          name: 'Open',
          ok: true,
          problems: [],
          unmatched: ['gold', 'bricks that heal'],
        },
        {
          file: 'Set',
          name: 'Shut',
          ok: false,
          problems: [expect.stringMatching(/^Set:48: .*sealed off/)],
        },
      ],
    ]);
  });
});
