import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A relay on loopback, to stand in for a load balancer or a network that fails. `targetNow` names
 * each new connection's target, or none to drop it. `onSent` sees what the caller sends.
 */
export async function startRelay(targetNow: () => URL | undefined, onSent: (text: string) => void) {
  const sockets = new Set();
  const relay = createServer((caller) => {
    const target = targetNow();
    if (!target) return caller.destroy();
    const server = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [caller, server],
      [server, caller],
    ]) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
    caller.on("data", (bytes) => onSent(bytes.toString("latin1")));
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return {
    host: `127.0.0.1:${relay.address().port}`,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
}
