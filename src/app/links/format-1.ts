// Links of format 1, which have been handed out. Each carried the keys of all tabs, and had no mark at its end.

/** What it meant by leaving a setting out. */
const OFF = { stiffness: 0, damping: 0, friction: 0, softness: 0, fret: 0, bridge: 'rigid', scheme: 'tuned' };

/** Those that only some tabs take now. */
const KEYS = new Set(
  `preset kept stiffness damping friction pitch fret length tension mass density material diameter excite position height
  impulse mode softness driveFrequency driveForce pickup pickupPosition bridge bridgeRadius bridgeCrest bridgeSteps bridgeWidth
  bridgeModes depth wrappedStart scheme speed exaggeration span duration snap pluckPoint pickupPoint restLine envelope
  startShape strongestModes chosenMode nodes halfWaves modalSum sumModes fretNumbers fretErrors ruler barQuantity barScale
  modeCount partialsUnit partial stringSet tuning body sympathy polarisations tensionModulation chord strobe strobeRate
  curveScale curveRange notebookAxis`.split(/\s+/),
);

/** Such a key is no mistake on a tab that has no use for it. */
export function isFormat1Key(key: string): boolean {
  return KEYS.has(key);
}

/** Share began with the tab and the preset, and wrote the camera after every other value that is always there. */
export function isFormat1Cut(pairs: URLSearchParams): boolean {
  return [...pairs.keys()][1] === 'tab' && !pairs.has('camera');
}

/** Writes out what format 1 left unsaid. */
export function migrateFormat1(pairs: URLSearchParams): void {
  const excite = pairs.get('tab') === 'resonance' || pairs.get('preset') === 'sonometer' ? 'drive' : 'pluck';
  for (const [key, value] of Object.entries({ ...OFF, excite }))
    if (!pairs.has(key)) pairs.set(key, String(value));
}
