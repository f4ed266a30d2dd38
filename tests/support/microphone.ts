import type { Page } from '@playwright/test';

/** The page's microphone hears this file from when it is opened. The page's `microphone` then tells how it was used. */
export async function playIntoMicrophone(page: Page, file: Uint8Array) {
  await page.evaluate((wav) => {
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      const context = new AudioContext();
      const buffer = await context.decodeAudioData(await (await fetch(`data:;base64,${wav}`)).arrayBuffer());
      const source = new AudioBufferSourceNode(context, { buffer });
      const destination = context.createMediaStreamDestination();
      // A room is never quite silent, and a stream that is may stall.
      const room = new ConstantSourceNode(context, { offset: 1e-6 });
      for (const node of [source, room]) {
        node.connect(destination);
        node.start();
      }
      const { stream } = destination;
      const ended = new Promise((resolve) => (source.onended = () => resolve(0)));
      Object.assign(globalThis, { microphone: { constraints, stream, ended } });
      return stream;
    };
  }, Buffer.from(file).toString('base64'));
}
