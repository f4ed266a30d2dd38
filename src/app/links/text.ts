// Between a link's text and its values.
import type { Value } from '../../model/schema/field.ts';
import { InputError } from '../../physics/input-error.ts';

/** What is undefined or false is left out. */
export type LinkValues = Readonly<Record<string, Value | undefined>>;

export function linkText(values: LinkValues): string {
  const pairs = new URLSearchParams();
  for (const [key, value] of Object.entries(values))
    if (value !== undefined && value !== false) pairs.set(key, String(value === true ? 1 : value));
  return pairs.toString();
}

/** Mail programs and course pages escape a link, for HTML or for another link, and some do so twice. */
export function linkPairs(text: string): URLSearchParams {
  return new URLSearchParams(
    text
      .replaceAll(/%(25)+(?=[\da-f]{2})/gi, '%')
      .replaceAll(/%3D/gi, '=')
      .replaceAll('%26', '&')
      .replaceAll(/&((amp|(#|%23)0*38)(;|%3B))+/gi, '&'),
  );
}

/** In base64url. */
export function packBytes(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function unpackBytes(text: string, key: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
  } catch {
    throw new InputError(`${key} is damaged.`);
  }
}

/** As 32-bit floats. */
export function packFloats(values: ArrayLike<number>): string {
  return packBytes(new Uint8Array(Float32Array.from(values).buffer));
}

export function unpackFloats(text: string, key: string): Float32Array {
  const { buffer, length } = unpackBytes(text, key);
  const values = length % 4 === 0 ? new Float32Array(buffer) : undefined;
  if (values?.every(Number.isFinite)) return values;
  throw new InputError(`${key} is damaged.`);
}
