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
