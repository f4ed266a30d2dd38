// The worker that reads guitars and measures their frets. A heavy model must not hold up sound or plots.
import { expose, transfer } from 'comlink';
import { measureFrets } from '../../analysis/mesh/measure-frets.ts';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { pickModel } from '../../io/mesh/pick-model.ts';
import { readModel, type Decoders } from '../../io/mesh/read-model.ts';

export interface ChosenFile {
  /** With its folders, if a folder was dropped. */
  readonly path: string;
  readonly file: Blob;
}

export interface MeasuredMesh {
  readonly name: string;
  readonly report: FretReport;
  /** One plain GLB, which needs no decoder and links to nothing. */
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const decoders: Decoders = { draco: async () => (await import('./draco-decoder.ts')).loadDraco() };

const api = {
  async measure(name: string, bytes: Uint8Array): Promise<FretReport> {
    return measureFrets((await readModel({ name, bytes }, decoders)).meshes);
  },

  async open(files: ChosenFile[]): Promise<MeasuredMesh> {
    const source = await pickModel(
      files.map(({ path, file }) => ({
        name: path,
        size: file.size,
        read: async () => new Uint8Array(await file.arrayBuffer()),
      })),
    );
    const model = await readModel(source, decoders);
    const report = measureFrets(model.meshes);
    const bytes = (await model.toPlainGlb()) as Uint8Array<ArrayBuffer>;
    return transfer({ name: source.name, report, bytes }, [bytes.buffer]);
  },
};

export type MeshApi = typeof api;
expose(api);
