// Tells Safari what the page's sound is for. Other browsers have no such setting.

let recording = false;

/** Without this an iPhone's ring switch mutes the page. */
export function claimAudioSession(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = recording ? 'play-and-record' : 'playback';
}

export function setRecording(on: boolean): void {
  recording = on;
  claimAudioSession();
}
