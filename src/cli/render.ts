import type { Command } from 'commander';
import { audibleNote, noSignalReason, rawNote, silenceReason } from '../model/sound/note.ts';
import { printNote } from './messages.ts';
import { addSettingFlags, stringFromFlags } from './setting-flags.ts';
import { addSoundFlags, durationFromFlags, writeSound, type SoundFlags } from './sound-file.ts';

export function addRenderCommand(program: Command): void {
  const command = program.command('render').description('write one pluck as a WAV file');
  addSettingFlags(addSoundFlags(command)).action(async (flags: SoundFlags) => {
    const duration = durationFromFlags(flags);
    const { string, setup } = await stringFromFlags(flags);
    await writeSound(
      flags.output,
      flags.raw ? 32 : 16,
      (flags.raw ? rawNote : audibleNote)(string, duration),
      duration,
      string.sampleRate,
    );
    const silence = (flags.raw ? noSignalReason : silenceReason)(setup);
    if (silence) printNote(silence);
  });
}
