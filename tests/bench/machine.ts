import { cpus } from 'node:os';

export const MACHINE = `Node ${process.version}, ${cpus()[0].model}`;
