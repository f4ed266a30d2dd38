import { findChromium } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';

export default async function setUp() {
  process.env.MONOCHORD_CHROMIUM = findChromium();
  const site = await serveSite();
  process.env.MONOCHORD_SITE = site.url;
  return site.close;
}
