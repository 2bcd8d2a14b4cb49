import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import { OutboundFailure } from './failure.ts';
import type { Network } from './network.ts';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const EXCEPTION = 'The operator can allow a host in FLEETLESS_PRIVATE_HOSTS.';

/** Connects to the address that was checked, so that a name cannot resolve to another one in between. */
export async function connectGuarded(origin: URL, network: Network, privateHosts: string[]): Promise<Socket> {
  const allowed = isPrivateHost(origin, privateHosts);
  if (!allowed && origin.protocol !== 'https:') {
    throw new OutboundFailure(`${origin.origin} does not use https. ${EXCEPTION}`);
  }

  const hostname = origin.hostname.replace(/^\[|\]$/g, '');
  const addresses = ipaddr.isValid(hostname) ? [hostname] : await network.resolve(hostname).catch(() => []);
  // One answer for both cases, which tells a stranger nothing about the names on our own network.
  if (!allowed && (addresses.length === 0 || !addresses.every(isPublic))) {
    throw new OutboundFailure(`${origin.hostname} has no public address. ${EXCEPTION}`);
  }

  let failure: unknown = new OutboundFailure(`${origin.hostname} has no address.`);
  for (const address of addresses) {
    try {
      return await network.connect(address, origin);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export function isPrivateHost({ hostname, host }: URL, privateHosts: string[]): boolean {
  return privateHosts.some((listed) => [hostname, host].includes(listed.toLowerCase()));
}

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  // ipaddr.js calls every range that it has no name for unicast, and most of IPv6 is unassigned.
  return address.range() === 'unicast' && (address instanceof ipaddr.IPv4 || address.match(GLOBAL_IPV6));
}
