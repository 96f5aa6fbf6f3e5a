import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

interface Serving {
  server: Server;
  address: string;
}

/** Serves `folder` to this machine alone. Port 0 is any that is free. */
export async function serveOn(port: number, folder: string): Promise<Serving> {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://localhost:${(server.address() as AddressInfo).port}/` };
}

/** The same, on `port` if that is free and else on any. */
export async function serveSite(port = 0, folder = "dist"): Promise<Serving> {
  try {
    return await serveOn(port, folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    return serveOn(0, folder);
  }
}
