// Loading our guitar, and opening or dropping someone else's.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { ChosenFile, MeasuredMesh } from '../../engine/mesh/mesh-worker.ts';
import { loadOwnMesh, openMesh } from '../../engine/mesh/meshes.ts';
import type { BodyName } from '../../model/guitar/description.ts';
import { messageOf } from '../../physics/input-error.ts';
import { chooseFiles } from '../files/choose-files.ts';
import { showError } from '../state/notice.ts';
import { openedMesh, meshProgress, ownMesh } from './state.ts';

/** A dropped folder with more files than this is not a model's. */
const MAX_FILES = 5000;

const models = new Map<BodyName, ReadonlySignal<MeasuredMesh | undefined>>([['steel', ownMesh]]);
let loading: Promise<void> | undefined;
let opened = 0;

/** Starts loading our guitar if that has not begun. It settles when the guitar has arrived or failed to. */
export function ownMeshLoaded(): Promise<void> {
  return (loading ??= loadOwn('steel', ownMesh));
}

/** Our model of a body. Those that the first screen does not show are fetched only once they are watched. */
export function modelOf(body: BodyName): ReadonlySignal<MeasuredMesh | undefined> {
  const known = models.get(body);
  if (known) return known;
  let asked = false;
  const mesh: Signal<MeasuredMesh | undefined> = signal<MeasuredMesh | undefined>(undefined, {
    watched() {
      // This is called inside a computed value, which cannot write.
      if (!asked)
        queueMicrotask(() => void loadOwn(body, mesh).then(() => (asked = mesh.peek() !== undefined)));
      asked = true;
    },
  });
  models.set(body, mesh);
  return mesh;
}

async function loadOwn(body: BodyName, into: Signal<MeasuredMesh | undefined>): Promise<void> {
  meshProgress.value = 'Loading the guitar…';
  try {
    into.value = await loadOwnMesh(body, (loaded, total) => {
      meshProgress.value = `Loading the guitar… ${loaded <= total ? `${Math.floor((100 * loaded) / total)} %` : `${(loaded / 1e6).toFixed(1)} MB`}`;
    });
  } catch (error) {
    showError(`The guitar could not be loaded: ${messageOf(error)}. The string works without it.`);
  }
  meshProgress.value = undefined;
}

async function open(files: Promise<ChosenFile[]>): Promise<void> {
  const request = ++opened;
  meshProgress.value = 'Reading the model and looking for its frets…';
  try {
    const mesh = await openMesh(await files);
    if (request === opened) openedMesh.value = mesh;
  } catch (error) {
    if (request === opened) showError(error);
  }
  if (request === opened) meshProgress.value = undefined;
}

export function chooseMeshFiles(): void {
  chooseFiles((files) => void open(Promise.resolve(files.map((file) => ({ path: file.name, file })))), true);
}

/** What is dropped is taken for a guitar, unless the tab that is shown has its own use for it. */
export function acceptDrops(tabsOwn: () => ((files: File[]) => boolean) | undefined): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    if (tabsOwn()?.([...(event.dataTransfer?.files ?? [])])) return;
    // The items can be read only during the event.
    const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    void open(
      (async () => {
        const files: ChosenFile[] = [];
        for (const { entry, file } of dropped) {
          if (entry?.isDirectory) await collect(entry, files);
          else if (file) files.push({ path: file.name, file });
        }
        return files;
      })(),
    );
  });
}

async function collect(entry: FileSystemEntry, files: ChosenFile[]): Promise<void> {
  if (files.length > MAX_FILES)
    throw new Error(`That folder holds more than ${MAX_FILES} files. Drop the model's own folder.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    files.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, files);
  }
}
