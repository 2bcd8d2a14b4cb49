import { ifRefused, type Rosapi } from './rosapi.ts';

/** A line of a `.msg` file that declares a bounded string, a wide string or a bounded list of numbers. */
const FATAL_FIELD = /^[ \t]*(?:string<=|wstring\b|(?:char|u?int\d+|float\d+)\[<=)/m;

/** Since Iron, every node has a service of this package, whose answer holds bounded strings. */
const FATAL_PACKAGE = 'type_description_interfaces/';

export interface FatalTypes {
  has(type: string): Promise<boolean>;
  forget(): void;
}

/**
 * The types that ROS 2's rosapi dies of when it is asked to describe them (rosbridge_suite #1312). A topic's type can
 * be told from its source text. Those of the robot's own services and actions cannot.
 */
export function fatalTypes(rosapi: Rosapi): FatalTypes {
  const verdicts = new Map<string, boolean>();

  async function readSources(): Promise<void> {
    const sources = await rosapi.ask('topics_and_raw_types').catch(ifRefused(undefined));
    sources?.types.forEach((type, index) =>
      verdicts.set(type, FATAL_FIELD.test(sources.typedefs_full_text[index] ?? '')),
    );
  }

  return {
    async has(type) {
      if (type.startsWith(FATAL_PACKAGE)) return true;
      if (!type.includes('/msg/') || (await rosapi.identify()).version === 1) return false;
      if (!verdicts.has(type)) await readSources();
      return verdicts.get(type) ?? false;
    },
    forget: () => verdicts.clear(),
  };
}
