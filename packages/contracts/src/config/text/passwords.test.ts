import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hidePasswords, MAX_SOURCE_BYTES, parseConfig, renameSlug, restorePasswords } from '../index.ts';

const camera = (source: string) => `fleetless: 1\ncameras:\n  front:\n    source:\n      ${source}\n`;
const restore = (text: string, original: string) => restorePasswords(text, new Map([['r1', original]]));

describe('camera passwords', () => {
  it.each([
    'credentials:\n        password: s3cret # the door',
    'credentials: { password:s3cret }',
    'credentials: { password: s3cret, username: admin }',
    'credentials: { "password": "s3cret \\" , }s3cret" }',
    "credentials:\r\n        password: 's3cret'' s3cret'\r",
    'credentials:\n        password: |\n          s3cret\n          s3cret\n      kind: rtsp',
    'credentials: { password: &same s3cret }\n  rear: { source: { credentials: { password: *same } } }',
    'credentials:\n        password: *s3cret',
    'credentials:\n        password: !s3cret',
    'credentials:\n        password: s3cret}',
    'credentials: { password: first_s3cret, password: second_s3cret }',
    'credentials: { password: s3cret\n  broken: [',
    'url: rtsp://admin:s3cret@camera/1',
    'url: "rtsp://admin:s3cret@/s3cret@camera/1"',
    'url: http://camera/video?user=admin&pwd=s3cret&size=2',
    '# credentials: { username: admin, password: s3cret }',
    '# password: s3cret s3cret',
    '# password: s3cret}',
    '# url: rtsp://admin:s3cret@camera/1',
  ])('are hidden in %j, and come back', (source) => {
    const hidden = hidePasswords(camera(source), 'r1');
    expect(hidden).not.toContain('s3cret');
    expect(JSON.stringify(parseConfig(camera(`kind: rtsp\n      ${source}`)).issues)).not.toContain('s3cret');
    expect(restore(`# edited\n${hidden}`, camera(source))).toBe(`# edited\n${camera(source)}`);
  });

  it('leave the rest of the text alone', () => {
    const source = `services:
  unlock:
    description: "Needs the password: ask the desk."
    message: { password: "\${password}" }
    parameters: { password: { type: string } }
cameras:
  front: { source: { url: "rtsp://camera:554/1" } }
`;
    expect(hidePasswords(source, 'r1')).toBe(source);
  });

  const original = camera('credentials: { password: "my s3cret" }');
  const placeholder = 'hidden-password-r1-1';

  it('follow their placeholder to a renamed camera, and give way to a new password', () => {
    const edited = hidePasswords(original, 'r1').replace('front', 'rear');
    expect(restore(edited.replace(placeholder, `'${placeholder}'`), original)).toBe(original.replace('front', 'rear'));
    expect(restore(edited.replace(placeholder, 'fresh'), original)).toContain('password: fresh');
  });

  it.each([
    `credentials: { password: &it ${placeholder} }\n    description: *it`,
    `credentials: { username: ${placeholder} }`,
    `url: rtsp://admin:${placeholder}@camera/1`,
    `credentials: { password: x${placeholder} }`,
    `# ${placeholder}`,
    'credentials: { password: hidden-password-r9-1 }',
  ])('are not put back into %j', (source) => {
    expect(() => restore(camera(source), original)).toThrow(/hidden.password/);
  });

  describe('that are kept', () => {
    const stored = `cameras:
  door: { source: { url: "rtsp://admin:first@door:554/1" } }
  yard: { source: { url: "http://yard/1", credentials: &login { password: second } } }
  gate: { source: { url: "http://gate/video?pwd=third" } }
# old: { source: { url: "http://old/1", credentials: { password: fourth } } }
`;
    const hidden = hidePasswords(stored, 'r1');
    const moved = hidden.replace('//yard', '//other');

    it.each([
      ['another host', moved],
      ['another port', hidden.replace(':554', ':555')],
      ['another scheme', hidden.replace('rtsp:', 'rtsps:')],
      ['another host, in the query', hidden.replace('//gate', '//gate.other')],
      ['a host behind an @', hidden.replace('//yard/1', '//yard/@other/1')],
      ['a host in place of the user', hidden.replace('//admin', '//other?')],
      ["another camera's host", hidden.replace('r1-3', 'r1-2')],
      ['a second host, by an alias', `${hidden}  more: { source: { url: "http://other", credentials: *login } }`],
      [
        'a second host, by a merge',
        `${hidden.replace('yard: { source:', 'yard: { source: &yard')}  more: { source: { <<: *yard, url: "http://other" } }`,
      ],
      ['another host, in a broken draft', `${moved}broken: [`],
      ['another host, after a byte-order mark', `\uFEFF${moved.replace(/^/gm, ' ')}`],
      ['a host, out of a comment', hidden.replace('# old', '  old').replace('//old', '//other')],
    ])('do not go to %s', (_, edited) => {
      expect(() => restore(edited, stored)).toThrow('another scheme, host or port');
    });

    it('do not tell a right guess at one from a wrong guess', () => {
      const guess = (word: string) => () =>
        restore(
          `cameras:\n  door: { source: { url: "rtsp://admin:${word}@door:554/1", credentials: { password: hidden-password-r1-1 } } }`,
          stored,
        );
      expect(guess('first')).toThrow('another login');
      expect(guess('wrong')).toThrow('another login');
      expect(guess('hidden-password-r1-1')).not.toThrow();
    });

    it('do not go to the host of an overridden camera that a rename uncovers', () => {
      const covered = `${stored}  <<: { yard: { source: { url: "http://other", credentials: *login } } }`;
      expect(renameSlug(covered, 'door', 'porch')).toBe(covered.replace('door:', 'porch:'));
      expect(() => renameSlug(covered, 'yard', 'lawn')).toThrow('another scheme, host or port');
    });

    it('stay through a new path, and through a syntax error and its repair', () => {
      const edit = (text: string) => text.replaceAll('/1', '/2');
      const broken = restore(`${edit(hidden)}broken: [`, stored);
      expect(restore(hidePasswords(broken, 'r1').replace('broken: [', ''), broken)).toBe(edit(stored));
    });

    it('are not put into a text that passes the size limit only without them', () => {
      const leaking = camera(`credentials: { password: &it ${placeholder} }\n    description: *it`);
      const padded = `${leaking}#`.padEnd(MAX_SOURCE_BYTES - placeholder.length + 1, 'x');
      expect(() => restore(padded, original)).toThrow(/hidden.password/);
    });
  });

  it('survive being read and put, whatever they are', async () => {
    const roundTrip = fc.property(fc.string({ unit: 'binary' }), fc.string(), (first, second) => {
      const source = camera(`credentials: { password: ${JSON.stringify(`s3cret${first}${second}s3cret`)} }`);
      const hidden = hidePasswords(source, 'r1');
      expect(hidden).toBe(camera(`credentials: { password: ${placeholder} }`));
      expect(restore(hidden, source)).toBe(source);
    });
    await fc.assert(roundTrip, { seed: 6 });
  });
});
