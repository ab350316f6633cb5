import { describe, expect, it } from 'vitest';
import { createPlayhead } from './playhead.ts';
import { arrange } from './tune.ts';

const tracks = {
  lead: { instrument: [], stepsPerBar: 2, level: 1 },
  drum: { instrument: [], stepsPerBar: 4, level: 1, drum: true },
};

/** Bars last two seconds. */
function scoreOf(...sections) {
  return arrange({
    beatsPerMinute: 120,
    beatsPerBar: 4,
    tracks,
    sections: sections.map((parts) => ({ name: 'verse', parts })),
  });
}

describe('arranging', () => {
  it('repeats short parts, joins sections and sorts the notes', () => {
    const score = scoreOf({ lead: 'A4 . | . A4', drum: '.X..' }, { lead: '. A4' });
    expect(score.seconds).toBe(6);
    expect(score.notes.map((note) => [note.start, note.track])).toEqual([
      [0, tracks.lead],
      [0.5, tracks.drum],
      [2.5, tracks.drum],
      [3, tracks.lead],
      [5, tracks.lead],
    ]);
  });

  it.each([
    [{ tuba: 'A4 .' }, 'Section "verse", track "tuba": no such track'],
    [{ lead: 'A4 . | A4' }, 'Section "verse", track "lead", bar 2: expected 2 steps, found 1'],
    [{ lead: 'A4 . | % | %', drum: 'X... | %' }, 'track "drum": 2 bars do not repeat evenly in 3'],
    [{ lead: '. .' }, 'A tune needs at least one note'],
  ])('refuses %j', (parts, message) => {
    expect(() => scoreOf(parts)).toThrow(message);
  });
});

describe('the playhead', () => {
  function timesBetween(playhead, now, until) {
    const times = [];
    playhead(now, until, (note, passStart) => times.push(passStart + note.start));
    return times;
  }

  it('gives each note once, through overlapping windows and round the loop', () => {
    const playhead = createPlayhead(scoreOf({ drum: 'XX.X' }), 10);
    expect(timesBetween(playhead, 10, 11)).toEqual([10, 10.5]);
    expect(timesBetween(playhead, 10.2, 11.2)).toEqual([]);
    expect(timesBetween(playhead, 11, 13)).toEqual([11.5, 12, 12.5]);
  });

  it('skips what a stall missed, and keeps the beat', () => {
    const playhead = createPlayhead(scoreOf({ drum: 'XX.X' }), 0);
    expect(timesBetween(playhead, 600.2, 601.7)).toEqual([600.5, 601.5]);
  });
});
