import { Marked } from 'marked';
import markedKatex from 'marked-katex-extension';
import { readFile } from 'node:fs/promises';
import { build, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const WORKER_QUERY = '?worker&url';
const TYPESET_QUERY = '?typeset';

/** A page opened from file:// may start workers and worklets only from data: URLs. */
function workersAsDataUrls(): Plugin {
  return {
    name: 'workers-as-data-urls',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(WORKER_QUERY)) return undefined;
      return `\0inline:${(await this.resolve(source.slice(0, -WORKER_QUERY.length), importer))?.id}.url`;
    },
    async load(id) {
      const entry = /^\0inline:(.*)\.url$/.exec(id)?.[1];
      if (!entry) return undefined;
      const [bundle] = (await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, lib: { entry, formats: ['iife'], name: 'worker' } },
      })) as Rolldown.RolldownOutput[];
      return `export default "data:text/javascript;base64,${Buffer.from(bundle.output[0].code).toString('base64')}"`;
    },
  };
}

/** Vite bundles each worker apart, so the first screen would fetch the string's model three times. As chunks they share it. */
const stringWorkersAsChunks: Plugin = {
  name: 'string-workers-as-chunks',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(WORKER_QUERY) || !id.includes('/engine/string/')) return undefined;
    const chunk = this.emitFile({ type: 'chunk', id: id.slice(0, -WORKER_QUERY.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
  },
};

/** Turns a page of the manual, with its $…$ and $$…$$ equations, into HTML. */
const typesetter: Plugin = {
  name: 'typeset-markdown',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(TYPESET_QUERY)) return undefined;
    const markdown = await readFile(id.slice(0, -TYPESET_QUERY.length), 'utf8');
    const html = await new Marked(markedKatex({ nonStandard: true })).parse(markdown);
    return `export default ${JSON.stringify(html)}`;
  },
  // KaTeX offers each font in three formats; every browser that runs the app reads the smallest.
  transform: (css, id) =>
    id.endsWith('katex.min.css')
      ? css.replaceAll(/,url\([^)]+\) format\("(woff|truetype)"\)/g, '')
      : undefined,
};

/** As it loads, uPlot hands the browser's language to `Intl`, which throws on a locale such as "C". We format our own numbers. */
const uplotInAnyLocale: Plugin = {
  name: 'uplot-in-any-locale',
  transform: (code, id) =>
    id.includes('/uPlot.esm.js') ? code.replace('nav.language', "'en-US'") : undefined,
};

const oneFileName: Plugin = {
  name: 'name-the-single-file',
  enforce: 'post',
  generateBundle(_, bundle) {
    bundle['index.html'].fileName = 'monochord.html';
  },
};

const site: ViteUserConfig = {
  base: './',
  plugins: [typesetter, uplotInAnyLocale, stringWorkersAsChunks],
  worker: { format: 'es' },
  // Found late, a worker's dependencies would make the development server reload the page.
  optimizeDeps: { entries: ['index.html', 'src/engine/*/*-worker.ts'], exclude: ['uplot'] },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 900 },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    alias: { monochord: '/src/index.ts' },
  },
};

const otherModes: Record<string, ViteUserConfig> = {
  single: {
    plugins: [typesetter, uplotInAnyLocale, workersAsDataUrls(), viteSingleFile(), oneFileName],
    build: { outDir: 'dist/single' },
  },
  // One file with no imports, so that an AudioWorklet can load it as it is.
  library: {
    build: {
      outDir: 'dist/lib',
      minify: false,
      lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    },
  },
  // With its worklet and worker inside it, it is found wherever a bundler or a server puts it.
  audio: {
    plugins: [workersAsDataUrls()],
    build: { outDir: 'dist/audio', lib: { entry: 'src/audio.ts', formats: ['es'], fileName: 'index' } },
  },
  node: {
    // Bundled, what every measurement needs loads in a fraction of the time.
    ssr: {
      noExternal: ['mediabunny', 'audio-type', 'commander', 'fft.js', 'tinyqueue', 'papaparse', /^@tonaljs/],
    },
    build: {
      outDir: 'dist/cli',
      ssr: true,
      rolldownOptions: { input: ['src/cli/main.ts', 'src/node.ts', 'src/score.ts'] },
    },
  },
};

export default defineConfig(({ mode }) => otherModes[mode] ?? site);
