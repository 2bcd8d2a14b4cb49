import { parseConfig } from '@fleetless/contracts/config';
import { describe, expect, it } from 'vitest';
import { weakenings } from './weakening.ts';

const BASE = `fleetless: 1
messages:
  stop: { linear: { x: 0 } }
datapoints:
  battery: { topic: /battery, type: pkg/Battery, field: level }
  busy: { topic: /trip, type: pkg/Trip, field: active, description: In use. }
  trip: { topic: /trip, type: pkg/Trip, personal: [rider.name, rider.phone] }
services:
  horn: { ros_name: /horn, type: pkg/Horn }
  lights:
    { ros_name: /lights, type: pkg/Lights, approval: none, message: { mode: "\${mode}" },
      parameters: { mode: { type: string, enum: [low, high], description: The beam. } } }
  lock:
    { ros_name: /lock, type: pkg/Lock, approval: browser, danger: It cannot be driven.,
      interlocks: [{ datapoint: busy, equals: true, message: Driving. }],
      warnings: [{ datapoint: busy, equals: false, message: Parked. }] }
actions:
  dock:
    { ros_name: /dock, type: pkg/Dock, message: { bay: "\${bay}", tag: "\${tag}", side: "\${side}" },
      parameters: { bay: { type: uint8 }, tag: { type: string, regex: ^a }, side: { type: int8, enum: [1, 2] } } }
publishers:
  drive:
    { topic: /cmd_vel, type: pkg/Twist, message: { linear: { x: "\${speed}" } }, quiet_timeout_ms: 0,
      parameters: { speed: { type: float64, min_value: -1, max_value: 1 } },
      failsafe: { timeout_ms: 500, message: "\${stop}" } }
`;

function read(source: string) {
  const { config, issues } = parseConfig(source);
  expect(issues).toEqual([]);
  return config!;
}

/** Why the last of these texts weakens a guard, when the others were published before it. */
function reasons(sources: string[], renames: [string, string][] = []) {
  const earlier = sources.slice(0, -1).map(read);
  return weakenings(
    { current: earlier.at(-1) ?? null, next: read(sources.at(-1)!), renames: new Map(renames) },
    earlier,
  );
}

function edited(from: string | RegExp, to: string) {
  const source = BASE.replace(from, () => to);
  expect(source).not.toBe(BASE);
  return source;
}

const without = (slug: string) => edited(new RegExp(`^  ${slug}:.*\n(?: {4}.*\n)*`, 'm'), '');
const adding = (section: string, entry: string) => edited(`\n${section}:\n`, `\n${section}:\n  ${entry}\n`);

describe('a publish weakens a guard', () => {
  it.each([
    ['approval: browser', 'approval: chat', 'Lowers the approval level of "lock".'],
    ['enum: [low, high]', 'enum: [low]', 'Changes "lights", which runs without approval.'],
    ['equals: true', 'equals: true, latched: true', 'Removes or changes an interlock of "lock".'],
    [/interlocks: .*/, '', 'Removes or changes an interlock of "lock".'],
    [/warnings: .*\]/, '', 'Removes or changes a warning of "lock".'],
    [', rider.phone', '', 'Removes or changes a personal path of "trip".'],
    ['pkg/Trip, personal', 'pkg/Trip, field: last, personal', 'Changes the target of "trip".'],
    ['timeout_ms: 500', 'timeout_ms: 400', 'Removes or changes the failsafe of "drive".'],
    ['{ x: 0 }', '{ x: 1 }', 'Removes or changes the failsafe of "drive".'],
    ['field: active', 'field: parked', 'Removes or changes "busy", which a guard reads.'],
    ['max_value: 1', 'max_value: 1.5', 'Widens a parameter of "drive".'],
    ['min_value: -1, ', '', 'Widens a parameter of "drive".'],
    ['type: uint8', 'type: uint16', 'Widens a parameter of "dock".'],
    ['regex: ^a', 'regex: a', 'Widens a parameter of "dock".'],
    ['enum: [1, 2]', 'enum: [1, 3]', 'Widens a parameter of "dock".'],
    ['/horn', '/siren', 'Changes the target of "horn".'],
    ['pkg/Horn', 'pkg/Horn, message: { loud: true }', 'Changes the message of "horn".'],
    ['danger: It cannot be driven.,', '', 'Removes the danger notice of "lock".'],
    ['topic: /battery', 'topic: /trip', 'Exposes /trip as "battery", though it has or had a guard as "trip".'],
  ])('when %s becomes %j', async (from, to, reason) => {
    expect(await reasons([BASE, edited(from, to)])).toContain(reason);
  });

  it('when it adds a command that needs no approval, even as the first', async () => {
    expect(await reasons([BASE])).toEqual(['Adds "lights", which runs without approval.']);
  });

  it.each(['lock', 'trip', 'drive'])('when it removes %s with its guards', async (slug) => {
    expect(await reasons([BASE, without(slug)])).toEqual([`Removes "${slug}" with its guards.`]);
  });

  it.each([
    ['services', 'open: { ros_name: lock, type: pkg/Lock }'],
    ['datapoints', 'rider: { topic: /trip, type: pkg/Trip, field: rider.name }'],
    ['actions', 'dock_anywhere: { ros_name: /dock, type: pkg/Dock }'],
    ['services', 'goal: { ros_name: /dock/_action/send_goal, type: pkg/Goal }'],
  ])('when %s gets a second way to something guarded: %s', async (section, entry) => {
    expect(await reasons([BASE, adding(section, entry)])).toEqual([expect.stringContaining('has or had a guard')]);
  });

  it('when it adds a publisher on a topic that a guard reads', async () => {
    const guarded = edited('interlocks: [', 'interlocks: [{ datapoint: battery, below: 5, message: Flat. }, ');
    const feeding = (source: string) => `${source}  charge:
    { topic: /battery, type: pkg/Battery, message: { level: 100 }, quiet_timeout_ms: 0,
      failsafe: { timeout_ms: 500, message: { level: 100 } } }`;
    expect(await reasons([guarded, feeding(guarded)])).toEqual([
      'Lets "charge" write to /battery, which a guard reads or has read.',
    ]);
    expect(await reasons([BASE, feeding(BASE)])).toEqual([]);
  });

  it('when it reaches what was guarded some versions ago', async () => {
    const gone = without('lock');
    const under = (slug: string) =>
      gone.replace('services:', `services:\n  ${slug}: { ros_name: /lock, type: pkg/Lock }`);
    expect(await reasons([BASE, gone, under('open')])).toEqual([expect.stringContaining('had a guard as "lock"')]);
    expect(await reasons([BASE, gone, under('lock')])).toContain('Brings back "lock" with weaker guards.');
  });

  it('when a rename hides a new target', async () => {
    const next = edited('horn: { ros_name: /horn', 'beep: { ros_name: /launch');
    expect(await reasons([BASE, next], [['horn', 'beep']])).toEqual(['Changes the target of "horn".']);
  });
});

describe('a publish weakens nothing', () => {
  it.each([
    ['The beam.', 'How bright.'],
    ['In use.', 'Somebody has it.'],
    ['pkg/Lights,', 'pkg/Lights, description: Lights.,'],
    ['It cannot be driven.', 'It stays put.'],
    ['pkg/Horn', 'pkg/Horn, approval: browser'],
    ['approval: none', 'approval: chat'],
    ['interlocks: [', 'interlocks: [{ datapoint: battery, below: 5, message: Flat. }, '],
    ['[rider.name, rider.phone]', 'true'],
    ['rider.name, rider.phone', 'rider.phone, rider.name, rider.email'],
    ['max_value: 1', 'max_value: 0.5'],
    ['type: uint8', 'type: uint16, max_value: 255'],
    ['enum: [1, 2]', 'enum: [2]'],
    ['"${stop}"', '{ linear: { x: 0.0 } }'],
    ['field: level', 'field: voltage'],
  ])('when %s becomes %s', async (from, to) => {
    expect(await reasons([BASE, edited(from, to)])).toEqual([]);
  });

  it('when it adds or removes what has no guard', async () => {
    expect(await reasons([BASE, adding('services', 'beep: { ros_name: /horn, type: pkg/Horn }')])).toEqual([]);
    expect(await reasons([BASE, without('horn')])).toEqual([]);
  });

  it('when it renames a publisher, or brings a command back as it was', async () => {
    expect(await reasons([BASE, edited('drive:', 'steer:')], [['drive', 'steer']])).toEqual([]);
    expect(await reasons([BASE, without('lock'), BASE])).toEqual([]);
  });
});
