// Runs in the page. The query is Vite's way to bundle a worklet; other bundlers have their own.
import type { SettingsInput } from 'monochord';
import workletUrl from './string-worklet.ts?worker&url';

/** The magnetic pickup's signal is a velocity, of about 2 m/s at its peak. */
const GAIN = 0.2;

/** Connects a string to the speakers and plucks it. */
export async function playString(
  context: BaseAudioContext,
  settings: SettingsInput,
): Promise<AudioWorkletNode> {
  await context.audioWorklet.addModule(workletUrl);
  const string = new AudioWorkletNode(context, 'string', { numberOfInputs: 0, outputChannelCount: [1] });
  string.connect(new GainNode(context, { gain: GAIN })).connect(context.destination);
  string.port.postMessage({ pluck: settings });
  await new Promise((resolve) => (string.port.onmessage = resolve));
  return string;
}
