import type { SimulatedKind } from 'fleetless-bridge';

export interface DemoOrg {
  name: string;
  domain: string;
  robots: { name: string; kind: SimulatedKind }[];
  /** Whether it has the members of `ACCOUNTS` beside its owner. */
  staffed: boolean;
}

export const DEMO_ORGS: DemoOrg[] = [
  {
    name: 'Acme',
    domain: 'acme.example',
    robots: [
      { name: 'rover', kind: 'rover' },
      { name: 'cart', kind: 'cart' },
    ],
    staffed: true,
  },
  { name: 'Globex', domain: 'globex.example', robots: [{ name: 'scout', kind: 'rover' }], staffed: false },
];

export const ACCOUNTS = {
  'owner@acme.example': 'owner of Acme',
  'operator@acme.example': 'may read and command both robots',
  'viewer@acme.example': 'may read datapoints and cameras, without personal data',
  'guest@acme.example': 'in a group that may not use AI tools',
  'owner@globex.example': 'owner of a second org',
};
