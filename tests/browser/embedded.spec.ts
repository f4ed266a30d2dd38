import { expect, test } from './app.ts';

/** A long course page, on the site's own server, with this HTML near its top. */
async function openCourse(page, html) {
  const body = `<!doctype html><meta name="viewport" content="width=device-width"><body style="height: 4000px">${html}`;
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./course.html');
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.card canvas').first()).toBeVisible();
  await expect(frame.locator('.caption .loading')).toHaveCount(0);
  return frame;
}

test('the copied code shows the set-up without header or panel, and the wheel scrolls the course page', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('quality=low&time=0.001&preset=piano');
  await app.button('export').click();
  await app.button('copy-frame').click();
  await expect(app.message).toContainText('Code copied');
  const frame = await openCourse(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(frame.locator('.stage canvas')).toHaveCount(2);
  await expect(frame.getByTestId('hear')).toBeInViewport();
  for (const name of ['share', 'tab-resonance', 'page-settings'])
    await expect(frame.getByTestId(name)).toBeHidden();
  const wayOut = frame.locator('.way-out');
  await expect(wayOut).toHaveAttribute('href', /^(?!.*embed).*camera=whole.*preset=piano/);

  await frame.locator('.stage').hover();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 50);
  await page.keyboard.up('Control');
  await expect(wayOut).not.toHaveAttribute('href', /camera=whole/);
  expect(await page.evaluate('scrollY')).toBe(0);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate('scrollY')).toBe(200);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a swipe on the string plucks it, and one beside it scrolls the course page', async ({
    app,
    page,
    context,
  }) => {
    const frame = await openCourse(
      page,
      '<iframe src="./#embed=1&view=2d&time=0&height=0" width="100%" height="800"></iframe>',
    );
    const box = (await frame.locator('.stage').boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const session = await context.newCDPSession(page);
    const swipeUp = async (share) => {
      const [x, y] = [box.x + 0.75 * box.width, box.y + share * box.height];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      for (const rise of [20, 40, 60])
        await session.send('Input.dispatchTouchEvent', {
          type: 'touchMove',
          touchPoints: [{ x, y: y - rise }],
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipeUp(0.43);
    await expect(frame.locator('.spoken')).toContainText('Plucked at');
    await expect(frame.locator('.details')).toContainText(/pluck at (0\.7|3\/4)/);
    expect(await app.page.evaluate('scrollY')).toBe(0);
    await swipeUp(0.7);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(20);
  });
});
