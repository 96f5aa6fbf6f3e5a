import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves dist/ to this machine alone, on `port` if that is free and else on any. */
export async function serveSite(port = 0): Promise<{ server: Server; address: string }> {
  const server = createServer(sirv("dist", { dev: true }));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    return serveSite();
  }
  return { server, address: `http://localhost:${(server.address() as AddressInfo).port}/` };
}
