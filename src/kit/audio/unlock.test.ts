import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createMixer } from './mixer.ts';
import { unlockAudio } from './unlock.ts';

let opened = [];

class FakeContext {
  state = 'suspended';
  async resume() {
    this.state = 'running';
  }
  async suspend() {
    this.state = 'suspended';
  }
  async close() {
    this.state = 'closed';
  }
}

class MissingDevice {
  constructor() {
    throw new Error('No audio device');
  }
}

const unlock = () => unlockAudio((context) => opened.push(context));
const states = () => opened.map((context) => context.state);
const gesture = (type = 'keydown') => window.dispatchEvent(new Event(type));

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  opened = [];
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
  vi.stubGlobal('AudioContext', FakeContext);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each(['keydown', 'pointerdown', 'pointerup', 'touchend'])('waits for %s', (type) => {
  unlock();
  setHidden(true);
  setHidden(false);
  vi.advanceTimersByTime(60_000);
  expect(states()).toEqual([]);
  gesture(type);
  gesture(type);
  expect(states()).toEqual(['running']);
});

it('opens at once if the gesture came while the game was loading', () => {
  navigator.userActivation.hasBeenActive = true;
  unlock();
  expect(states()).toEqual(['running']);
});

it('opens after a gamepad press, which sends no event', () => {
  unlock();
  navigator.userActivation.hasBeenActive = true;
  vi.advanceTimersByTime(1000);
  expect(states()).toEqual(['running']);
});

it('resumes at the next gesture after the system suspends it', () => {
  unlock();
  gesture();
  opened[0].state = 'interrupted';
  gesture();
  expect(states()).toEqual(['running']);
});

it('is suspended for as long as the tab is hidden', () => {
  unlock();
  gesture();
  setHidden(true);
  gesture();
  expect(states()).toEqual(['suspended']);
  setHidden(false);
  expect(states()).toEqual(['running']);
});

it('tries again when a missing device appears', () => {
  vi.stubGlobal('AudioContext', MissingDevice);
  unlock();
  gesture();
  expect(states()).toEqual([]);
  vi.stubGlobal('AudioContext', FakeContext);
  gesture();
  expect(states()).toEqual(['running']);
});

it('tries a missing device again at a gamepad’s press', () => {
  vi.stubGlobal('AudioContext', MissingDevice);
  navigator.userActivation.hasBeenActive = true;
  unlock();
  vi.stubGlobal('AudioContext', FakeContext);
  gesture('padpress');
  expect(states()).toEqual(['running']);
});

it('stays closed once disposed', () => {
  const dispose = unlock();
  gesture();
  dispose();
  gesture();
  expect(states()).toEqual(['closed']);
});

it('leaves a mixer without a device usable, and no timer after it', () => {
  vi.stubGlobal('AudioContext', MissingDevice);
  const mixer = createMixer({ music: 1, effects: 1, muted: false });
  expect(() => {
    gesture();
    mixer.play({ level: 1 });
    mixer.playTune({ beatsPerMinute: 60, beatsPerBar: 4, tracks: {}, sections: [] });
    mixer.duckMusic(true);
    mixer.setVolumes({ music: 0.5, effects: 0.5, muted: false });
    vi.advanceTimersByTime(1000);
  }).not.toThrow();
  mixer.dispose();
  expect(vi.getTimerCount()).toBe(0);
});
