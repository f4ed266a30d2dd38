import { InputError } from '../../physics/input-error.ts';
import { pathOf } from './load-resources.ts';
import { type ModelSource, openModelSource, type SizedFile, zippedModel } from './model-source.ts';

export interface DroppedFile extends SizedFile {
  /** May hold a relative path, when a folder was dropped. */
  readonly name: string;
}

const MODEL_NAME = /\.(glb|gltf)$/i;
const ZIP_NAME = /\.zip$/i;
/** macOS leaves a metadata twin beside each file that it copies to a foreign disk or an archive. */
const METADATA_TWIN = /(^|\/)\._/;

/** Chooses the model among dropped files and offers it the others as side files. Only what it uses is read. */
export async function pickModel(files: readonly DroppedFile[]): Promise<ModelSource> {
  const model = chooseModel(files.filter((file) => !METADATA_TWIN.test(file.name)));
  const folder = segmentsOf(model.name).slice(0, -1);
  const others = files
    .filter((file) => file !== model)
    .map((file) => ({ file, path: segmentsOf(file.name) }));
  return openModelSource(model.name, model, (relativePath) => {
    const wanted = segmentsOf([...folder, relativePath].join('/'));
    const match =
      others.find(({ path }) => path.join('/') === wanted.join('/')) ??
      others.find(({ path }) => path.at(-1) === wanted.at(-1));
    return match?.file;
  });
}

function chooseModel(files: readonly DroppedFile[]): DroppedFile {
  const models = files.filter((file) => MODEL_NAME.test(file.name));
  if (models.length === 1) return models[0];
  if (models.length > 1) {
    throw new InputError(
      `Open one model at a time: ${models[0].name} and ${models[1].name} are both models.`,
    );
  }
  const zip = files.find((file) => ZIP_NAME.test(file.name));
  if (zip) throw zippedModel(zip.name);
  // A lone file may be a model under any name: its content decides.
  if (files.length === 1) return files[0];
  throw new InputError('There is no .glb or .gltf model among these files.');
}

/** A path in a form that compares equal however it was escaped, accented or capitalised. */
function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of pathOf(path).normalize().toLowerCase().split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return segments;
}
