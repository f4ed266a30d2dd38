import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function run(command: string, cwd: string): string {
  // What "npm test" tells its scripts about this project would mislead another npm.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Packs the built package in an empty folder, and gives the tarball's path. */
export function pack(folder: string): string {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of manifest.files) cpSync(path, join(folder, path), { recursive: true });
  // npm 10 runs "prepare" even with --ignore-scripts.
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(folder, run('npm pack --silent', folder).trim());
}

/** The packed package alone, with none of its dependencies. */
export function packInto(target: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
  mkdirSync(target, { recursive: true });
  run(`tar xzf "${pack(folder)}" --strip-components 1`, target);
  rmSync(folder, { recursive: true });
}
