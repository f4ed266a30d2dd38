// Scripts that watch the page from outside. Each runs before the page's own.

/** Counts WebGL draw calls, also the most in one frame, and 2D canvas clears. */
export function countDrawing() {
  const counts = { webgl: 0, mostInAFrame: 0, canvas: 0 };
  let inFrame = 0;
  const count = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      note();
      return original.apply(this, args);
    };
  };
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
    count(WebGL2RenderingContext.prototype, name, () => {
      counts.webgl++;
      counts.mostInAFrame = Math.max(counts.mostInAFrame, ++inFrame);
      queueMicrotask(() => (inFrame = 0));
    });
  }
  count(CanvasRenderingContext2D.prototype, 'clearRect', () => counts.canvas++);
  Object.assign(globalThis, { drawing: counts });
}

/** Hands the page a suspended AudioContext whose output is recorded, and notes the events inside which it is resumed. */
export function recordSound(sampleRate: number) {
  const context = new AudioContext({ sampleRate });
  const sound = { blocks: [] as Float32Array[], resumedIn: [] as string[], ready: Promise.resolve() };
  const tap = new GainNode(context);
  const recorder = `registerProcessor('recorder', class extends AudioWorkletProcessor {
    process([[block]]) { this.port.postMessage(block ?? new Float32Array(128)); return true; }
  })`;
  const { destination } = context;
  const resume = context.resume.bind(context);
  sound.ready = context.audioWorklet
    .addModule(`data:text/javascript,${encodeURIComponent(recorder)}`)
    .then(() => {
      const node = new AudioWorkletNode(context, 'recorder');
      node.port.onmessage = ({ data }) => sound.blocks.push(data);
      tap.connect(node).connect(destination);
      return context.suspend();
    });
  Object.defineProperty(context, 'destination', { value: tap });
  context.resume = () => {
    sound.resumedIn.push(Reflect.get(globalThis, 'event')?.type ?? 'no event');
    return resume();
  };
  Object.assign(globalThis, { sound, AudioContext: new Proxy(AudioContext, { construct: () => context }) });
}

/** Frames come only when the test calls `monitor.run(rate, count)`, and carry the times of such a screen. */
export function driveFrames() {
  let waiting: FrameRequestCallback[] = [];
  let now = 0;
  const run = async (rate: number, count: number) => {
    for (let i = 0; i < count; i++) {
      now += 1000 / rate;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  Object.assign(globalThis, {
    monitor: { run },
    requestAnimationFrame: (callback) => waiting.push(callback),
  });
}

/** Counts what is alive: WebGL objects, audio nodes that are connected, audio contexts and workers. */
export function countAlive() {
  const sets = { gpu: new Set(), audioNodes: new Set(), audioContexts: new Set(), workers: new Set() };
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, args, this);
      return result;
    };
  };
  for (const kind of [
    'Buffer',
    'Texture',
    'Framebuffer',
    'Renderbuffer',
    'Program',
    'Shader',
    'VertexArray',
  ]) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (made) => sets.gpu.add(made));
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, [ended]) => sets.gpu.delete(ended));
  }
  after(AudioNode.prototype, 'connect', (_, __, node) => {
    if (node.context instanceof OfflineAudioContext) return;
    sets.audioNodes.add(node);
    sets.audioContexts.add(node.context);
  });
  after(AudioNode.prototype, 'disconnect', (_, __, node) => sets.audioNodes.delete(node));
  after(Worker.prototype, 'postMessage', (_, __, worker) => sets.workers.add(worker));
  after(Worker.prototype, 'terminate', (_, __, worker) => sets.workers.delete(worker));
  const alive = () => Object.fromEntries(Object.entries(sets).map(([name, { size }]) => [name, size]));
  Object.assign(globalThis, { alive });
}

/** Collects every NaN, Infinity or undefined that is shown: as text, in a field, or on a canvas. */
export function watchForNonsense() {
  const found = new Set<string>();
  const check = (text) => {
    if (/NaN|Infinity|undefined|\[object/.test(text)) found.add(String(text).slice(0, 200));
  };
  const { prototype } = CanvasRenderingContext2D;
  const fillText = Reflect.get(prototype, 'fillText');
  prototype.fillText = function (text, ...rest) {
    check(text);
    fillText.call(this, text, ...rest);
  };
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records)
      for (const node of type === 'characterData' ? [target] : addedNodes)
        if (node.nodeName !== 'SCRIPT' && node.parentElement?.closest('body')) check(node.textContent);
  }).observe(document, { subtree: true, childList: true, characterData: true });
  const nonsense = () => {
    for (const { value } of document.querySelectorAll('input')) check(value);
    check(location.hash);
    return [...found];
  };
  Object.assign(globalThis, { nonsense });
}
