// What a guitar string of a given kind and gauge weighs, and how it resists bending and stretching. docs/setup.md has the sources.
import { INCH, type Metres, type Newtons } from './units.ts';
import { MATERIALS } from './wire.ts';

export interface Wire {
  /** μ, in kg/m. */
  readonly density: number;
  /** EI, in N·m². */
  readonly stiffness: number;
  /** EA. */
  readonly axialStiffness: Newtons;
}

interface Kind {
  readonly label: string;
  wire(gauge: Metres): Wire;
  /** Of a plain string, in Pa. A wound one breaks at its core, whose size is only estimated. */
  readonly breakingStress?: number;
}

export function areaOf(diameter: Metres): number {
  return (Math.PI * diameter ** 2) / 4;
}

/** Steel of this mean density, in kg/m³, of which a core stretches and a somewhat thicker part bends. */
function steel(gauge: Metres, density: number, stretching: Metres, bending: Metres): Wire {
  const { modulus } = MATERIALS.steel;
  return {
    density: density * areaOf(gauge),
    stiffness: (modulus * areaOf(bending) * bending ** 2) / 16,
    axialStiffness: modulus * areaOf(stretching),
  };
}

function woundSteel(gauge: Metres, density: number): Wire {
  const within = (diameter: Metres): Metres => Math.min(gauge, diameter);
  return steel(gauge, density, within(0.0107 * INCH + 0.138 * gauge), within(0.0105 * INCH + 0.186 * gauge));
}

type Measured = readonly [gauge: Metres, density: number, axialStiffness: Newtons];

const PLAIN_NYLON: readonly Measured[] = [
  [0.71e-3, 0.374e-3, 3307],
  [0.82e-3, 0.505e-3, 2532],
  [1.02e-3, 0.836e-3, 3176],
];
const WOUND_NYLON: readonly Measured[] = [
  [0.74e-3, 1.92e-3, 3220],
  [0.89e-3, 3.289e-3, 3278],
  [1.09e-3, 5.47e-3, 3655],
];

/** Of the stuff of the measured strings on either side, or of the nearest. */
function nylon(gauge: Metres, [thin, middle, thick]: readonly Measured[]): Wire {
  const [low, high] = gauge < middle[0] ? [thin, middle] : [middle, thick];
  const share = Math.min(1, Math.max(0, (gauge - low[0]) / (high[0] - low[0])));
  const between = (column: number): number =>
    gauge ** 2 * (((1 - share) * low[column]) / low[0] ** 2 + (share * high[column]) / high[0] ** 2);
  return { density: between(1), stiffness: (between(2) * gauge ** 2) / 16, axialStiffness: between(2) };
}

const KINDS = {
  'plain-steel': {
    label: 'Plain steel',
    wire: (gauge) => steel(gauge, 7807, gauge, gauge),
    breakingStress: 2.7e9,
  },
  'nickel-wound': {
    label: 'Nickel wound',
    wire: (gauge) => woundSteel(gauge, 6519 * (1000 * gauge) ** -0.037),
  },
  'bronze-wound': { label: 'Bronze wound', wire: (gauge) => woundSteel(gauge, 7189) },
  'bass-wound': { label: 'Bass wound', wire: (gauge) => woundSteel(gauge, 6439) },
  nylon: { label: 'Nylon', wire: (gauge) => nylon(gauge, PLAIN_NYLON), breakingStress: 3.2e8 },
  'nylon-wound': { label: 'Wound nylon', wire: (gauge) => nylon(gauge, WOUND_NYLON) },
} satisfies Record<string, Kind>;

export type StringKind = keyof typeof KINDS;
export const STRING_KINDS: Readonly<Record<StringKind, Kind>> = KINDS;

/** The gauge at which a string of this kind has this mass per length, in kg/m. */
export function gaugeFor(kind: StringKind, density: number): Metres {
  let gauge = 1e-3;
  // The mass goes nearly as the square, so this closes in quickly.
  for (let i = 0; i < 30; i++) gauge *= Math.sqrt(density / STRING_KINDS[kind].wire(gauge).density);
  return gauge;
}

/** The kind and gauge that have exactly this density and stiffness, if there are any. */
export function kindOf({
  density,
  stiffness,
}: Omit<Wire, 'axialStiffness'>): { kind: StringKind; gauge: Metres } | undefined {
  return (Object.keys(KINDS) as StringKind[])
    .map((kind) => ({ kind, gauge: gaugeFor(kind, density) }))
    .find(({ kind, gauge }) => Math.abs(KINDS[kind].wire(gauge).stiffness / stiffness - 1) < 1e-6);
}
