#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addCheckCommand } from './check.ts';
import { addFretsCommand } from './frets.ts';
import { addMeasureCommand } from './measure.ts';
import { printFailure } from './messages.ts';
import { addModesCommand } from './modes.ts';
import { cannotWrite } from './output-file.ts';
import { addPlayCommand } from './play.ts';
import { addRenderCommand } from './render.ts';
import { addServeAction } from './serve.ts';
import { addSetupCommand } from './setup.ts';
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
  addPlayCommand,
  addSetupCommand,
  addModesCommand,
  addCheckCommand,
  addFretsCommand,
  addMeasureCommand,
  addServeAction,
])
  add(program);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening, which is no error.
  if (error.code !== 'EPIPE') printFailure(cannotWrite('the standard output', error));
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander also throws, with exit code 0, when it has printed the help.
  if (!(error instanceof CommanderError && error.exitCode === 0)) printFailure(error);
}
