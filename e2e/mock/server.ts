// A server on a free loopback port.

import { once } from "node:events";
import { createServer } from "node:http";
import { createSecureServer } from "node:http2";
import type { AddressInfo, Server, Socket } from "node:net";
import type { Request, Response } from "./exchange.ts";

type Handler = (request: Request, response: Response) => void;

const HOST = "127.0.0.1";
/** The default would drop connections when a benchmark opens hundreds at once. */
const BACKLOG = 4096;

async function secureServer(handle: Handler): Promise<Server> {
  // Loaded here because it is slow to load and few tests need it.
  const { generate } = await import("selfsigned");
  const { private: key, cert } = await generate([{ name: "commonName", value: HOST }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: HOST }] }],
  });
  // Node's usual 10 MB would reset streams under load.
  return createSecureServer({ key, cert, allowHTTP1: true, maxSessionMemory: 1000 }, handle);
}

export async function listen(handle: Handler, http2: boolean): Promise<{ url: string; close(): Promise<void> }> {
  // Closing an idle connection could race with its reuse, and look like a fault that no test asked for.
  const server: Server = http2 ? await secureServer(handle) : createServer({ keepAliveTimeout: 0 }, handle);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  await once(server.listen(0, HOST, BACKLOG), "listening");
  return {
    url: `${http2 ? "https" : "http"}://${HOST}:${(server.address() as AddressInfo).port}/v1`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        sockets.forEach((socket) => socket.destroy());
      }),
  };
}
