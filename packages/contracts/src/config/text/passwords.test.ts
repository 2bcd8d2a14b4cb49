import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hidePasswords, parseConfig, restorePasswords } from '../index.ts';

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
