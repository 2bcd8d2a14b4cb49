import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Network } from '@fleetless/platform/outbound';
import { afterAll } from 'vitest';

/**
 * The rest of the web, as the guarded client sees it: names under .internal have a private address and all others a
 * public one, and every socket leads to one server on loopback.
 */
export async function useDocumentHost() {
  const documents = new Map<string, object>();
  const dialled: string[] = [];
  const server = createServer(({ headers, url }, response) => {
    const document = documents.get(`https://${headers.host}${url}`);
    response.writeHead(document ? 200 : 404, { connection: 'close' }).end(JSON.stringify(document));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => void server.close());

  const network: Network = {
    resolve: async (hostname) => [hostname.endsWith('.internal') ? '10.1.2.3' : '93.184.216.34'],
    async connect(_address, origin) {
      dialled.push(origin.host);
      const socket = connect((server.address() as AddressInfo).port, '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    },
  };

  return {
    network,
    dialled,
    /** Serves a client's metadata document, and gives its id. */
    publish(client_id: string, metadata: object) {
      documents.set(client_id, { client_id, client_name: 'Test tool', ...metadata });
      return client_id;
    },
    serve: (url: string, document: object) => void documents.set(url, document),
    withdraw: (client_id: string) => documents.delete(client_id),
  };
}
