#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { messageOf } from '../physics/input-error.ts';
import { addCheckCommand } from './check.ts';
import { addFretsCommand } from './frets.ts';
import { addMeasureCommand } from './measure.ts';
import { addModesCommand } from './modes.ts';
import { addRenderCommand } from './render.ts';
import { addServeAction } from './serve.ts';
import { addStrumCommand } from './strum.ts';

const program = new Command('monochord')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

for (const add of [
  addRenderCommand,
  addStrumCommand,
  addModesCommand,
  addCheckCommand,
  addFretsCommand,
  addMeasureCommand,
  addServeAction,
])
  add(program);

// A reader such as `head` may stop listening, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander also throws, with exit code 0, when it has printed the help.
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    console.error(
      `monochord: ${messageOf(error)
        .replace(/^error: /, '')
        .replaceAll(/\s*\n\s*/g, ' ')}`,
    );
    process.exitCode = 1;
  }
}
