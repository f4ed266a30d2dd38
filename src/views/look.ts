/** What a colour means, the same in every view and plot. */
export type Ink = 'solver' | 'theory' | 'ideal' | 'kept' | 'first' | 'second' | 'third' | 'chosen';

export type ThemeName = 'light' | 'dark';

export interface Look {
  readonly theme: ThemeName;
  readonly colours: Readonly<Record<Ink | 'text' | 'quiet' | 'grid' | 'paper' | 'card', string>>;
  /** Multiplies type sizes and line widths: above 1 for a projector. */
  readonly scale: number;
}

/** Warm for the solver, cool for theory, grey for the ideal string. The page's CSS takes its colours from here too. */
export const COLOURS: Readonly<Record<ThemeName, Look['colours']>> = {
  light: {
    solver: '#d4490a',
    theory: '#1563c2',
    ideal: '#75787f',
    kept: '#7a4fc0',
    first: '#0b8577',
    second: '#b02e9c',
    third: '#6f7d00',
    chosen: '#23252a',
    text: '#23252a',
    quiet: '#62646b',
    grid: '#e6e2da',
    paper: '#f4f1ec',
    card: '#fdfcfa',
  },
  dark: {
    solver: '#ff8f3f',
    theory: '#63b0ff',
    ideal: '#959aa4',
    kept: '#b79af2',
    first: '#39d0bd',
    second: '#f283e0',
    third: '#c6d647',
    chosen: '#f0efec',
    text: '#f0efec',
    quiet: '#a4a8b1',
    grid: '#2f333b',
    paper: '#16181c',
    card: '#1f2227',
  },
};

/** A canvas font of `size` CSS pixels at the look's scale. */
export function font({ scale }: Look, size: number, weight = 400): string {
  return `${weight} ${Math.round(size * scale)}px system-ui, sans-serif`;
}

/** A colour from the look, partly transparent. */
export function translucent(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(255 * opacity)
      .toString(16)
      .padStart(2, '0')
  );
}

/** Red, green and blue, each 0 to 255. */
export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}
