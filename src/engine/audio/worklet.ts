/** The scripts that each context has, or is loading. */
const loaded = new WeakMap<BaseAudioContext, Map<string, Promise<void>>>();

/** Loads a worklet's script once for each context, and again only if that has failed. */
export async function loadWorklet(context: BaseAudioContext, url: string): Promise<void> {
  if (!context.audioWorklet)
    throw new Error(
      'Live sound needs a page from https, localhost or a file, in a browser with AudioWorklet.',
    );
  const scripts = loaded.get(context) ?? new Map<string, Promise<void>>();
  const loading = scripts.get(url) ?? context.audioWorklet.addModule(url);
  loaded.set(context, scripts.set(url, loading));
  loading.catch(() => scripts.delete(url));
  return loading;
}
