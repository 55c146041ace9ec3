// Serves dist/ to this machine alone.

import { join } from "node:path";

import { context } from "esbuild";

export interface Server {
  readonly address: string;
  readonly stop: () => Promise<void>;
}

/** Port 0 takes any that is free. With none, it is the first from 8000. */
export async function serve(port?: number): Promise<Server> {
  const esbuild = await context({});
  const served = await esbuild.serve({ servedir: join(import.meta.dirname, "../dist"), host: "127.0.0.1", port });
  return { address: `http://127.0.0.1:${String(served.port)}/`, stop: () => esbuild.dispose() };
}
