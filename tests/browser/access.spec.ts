import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open('view=2d&time=0&chosenMode=2');
    await app.control('Envelope');
    for (const tab of await page.getByRole('navigation', { name: 'Experiments' }).getByRole('button').all()) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-pressed', 'true');
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  });
}
