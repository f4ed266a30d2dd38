// The names of the glTF extensions that need a decoder.
export const DRACO = 'KHR_draco_mesh_compression';
export const MESHOPT = 'EXT_meshopt_compression';
export const KTX2 = 'KHR_texture_basisu';
