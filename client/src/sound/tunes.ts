// Quiet sounds, made on the spot from sine waves.
import { signal } from '@preact/signals';

/** Each note is semitones above middle C. They come from one pentatonic scale, so any two sound well together. */
const tunes = {
  placed: [7, 12],
  refused: [-5, -8],
  gain: [12],
  greatGain: [12, 16, 19, 24],
  taken: [4, 9, 16],
  lost: [4, 0, -3],
  finalStretch: [0, 0, 7, 7, 12],
  tick: [14],
  start: [0, 7, 12],
  multiplier: [7, 9, 12, 16],
  finish: [0, 4, 7, 12, 16, 19],
};

export type Tune = keyof typeof tunes;

const middleCHz = 261.63;
const noteGapSeconds = 0.085;
const ringSeconds = 0.45;
const loudness = 0.07;

let audio: AudioContext | undefined;
export const isAudioRunning = signal(false);

/** Call during a press. Safari starts sound at no other time, and stops it again after a call or a sleep. */
export function startAudio(): void {
  audio ??= new AudioContext();
  audio.onstatechange = () => (isAudioRunning.value = audio!.state === 'running');
  isAudioRunning.value = audio.state === 'running';
  if (audio.state !== 'running') void audio.resume();
}

export function playTune(name: Tune): void {
  if (document.hidden) return;
  if (navigator.userActivation?.hasBeenActive) startAudio();
  // A context that is held back would play all that was saved up at once, when it is let go.
  if (!audio || (audio.state !== 'running' && !navigator.userActivation?.isActive)) return;
  for (const [i, semitones] of tunes[name].entries()) {
    const at = audio.currentTime + i * noteGapSeconds;
    const wave = new OscillatorNode(audio, { frequency: middleCHz * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(loudness, at + 0.01)
      .exponentialRampToValueAtTime(0.0001, at + ringSeconds);
    wave.connect(volume).connect(audio.destination);
    wave.start(at);
    wave.stop(at + ringSeconds);
  }
}
