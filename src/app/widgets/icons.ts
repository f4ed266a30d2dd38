/** Outlines on a 20 × 20 grid. Those that end in "z" are filled. */
const PATHS = {
  play: 'M6 4.2v11.6L15.5 10z',
  pause: 'M5.5 4.5h2.4v11H5.5zM12.1 4.5h2.4v11h-2.4z',
  stop: 'M5.5 5.5h9v9h-9z',
  step: 'M4.5 5v10l7.5-5zM14.6 5h.6v10h-.6z',
  replay: 'M4.2 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4',
  rest: 'M2.5 10h15M2.5 7v6M17.5 7v6',
  crest: 'M2 14c6 0 5-9 8-9s2 9 8 9',
  trough: 'M2 6c6 0 5 9 8 9s2-9 8-9',
  wave: 'M2 10c2-7 3.3-7 5.3 0s3.4 7 5.4 0 3.3-7 5.3 0',
  sound: 'M3 8v4h2.5l4 3.5v-11L5.5 8H3M12.5 7.5a3.5 3.5 0 0 1 0 5M14.8 5.2a6.7 6.7 0 0 1 0 9.6',
  muted: 'M3 8v4h2.5l4 3.5v-11L5.5 8H3M13 8l4 4M17 8l-4 4',
  enlarge: 'M12 4h4v4M16 4l-4.5 4.5M8 16H4v-4M4 16l4.5-4.5',
  cursors: 'M5 3.5v13M15 3.5v13M7.5 10h5',
  table: 'M3.5 4.5h13v11h-13v-11M3.5 8.2h13M3.5 11.9h13M8.5 4.5v11',
  close: 'M5 5l10 10M15 5L5 15',
  check: 'M4 10.5l4 4 8-9',
  menu: 'M3.5 5.5h13M3.5 10h13M3.5 14.5h13',
  present: 'M3 4h14v9H3V4M10 13v3M7 16.5h6',
} as const;

export type IconName = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  const path = document.createElementNS(SVG, 'path');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.ariaHidden = 'true';
  svg.dataset.icon = name;
  path.setAttribute('d', PATHS[name]);
  path.setAttribute('fill', PATHS[name].endsWith('z') ? 'currentColor' : 'none');
  svg.append(path);
  return svg;
}
