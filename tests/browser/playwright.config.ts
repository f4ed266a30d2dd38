import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS } from '../support/chromium.ts';

const LISTENING = /(sound|play|pieces|web-audio)\.spec/;

export default defineConfig({
  globalSetup: './global-setup.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 2,
  projects: [
    { name: 'page', testIgnore: LISTENING },
    // These compare sound sample by sample, so they are run alone: software WebGL beside them would starve it.
    { name: 'sound', testMatch: LISTENING, workers: 1 },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A busy machine can starve the audio thread. A test that needed its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: process.env.MONOCHORD_SITE,
    viewport: { width: 1200, height: 760 },
    reducedMotion: 'reduce',
    testIdAttribute: 'data-id',
    // For the tests of what a message or a heading says.
    locale: 'en-GB',
    launchOptions: {
      executablePath: process.env.MONOCHORD_CHROMIUM,
      // Composing a 2D page through a software graphics card is the slower way.
      args: [...CHROMIUM_ARGS, '--disable-gpu-compositing'],
    },
  },
});
