import { LineCounter } from 'yaml';
import { z } from 'zod';
import type { RosGraph, TypeDefinition } from '../frames/graph.ts';
import { stringifyJson } from '../frames/json.ts';
import { MAX_PLATFORM_FRAME_BYTES } from '../frames/link.ts';
import { bridgeDocument } from './bridge-document.ts';
import { checkExposures } from './checks/exposures.ts';
import { error, type Finding, type Findings, shortened } from './checks/finding.ts';
import { checkGuards } from './checks/guards.ts';
import { checkMessages, sharesTooMuch } from './checks/messages.ts';
import { outlineOf } from './checks/outline.ts';
import { checkDeclaredParameters } from './checks/parameters.ts';
import { checkAgainstGraph, checkAgainstTypes } from './checks/robot.ts';
import { typesByName } from './checks/ros-types.ts';
import { checkShape, type Shape } from './checks/shape.ts';
import type { Issue } from './issue.ts';
import type { RobotConfig } from './schema.ts';
import { byteLength } from './text/tokens.ts';
import { readYaml, stepsTo, type Tree } from './text/tree.ts';

/** What the robot has said about itself, where it has. */
export interface Introspection {
  graph?: RosGraph | null;
  types?: TypeDefinition[];
}

export interface ParsedConfig {
  /** Null exactly when an issue is an error. */
  config: RobotConfig | null;
  issues: Issue[];
}

type Located = Omit<Issue, 'line' | 'column'> & { offset: number };

/** Of each severity, so that an answer stays readable whatever was sent. */
const MAX_ISSUES = 100;
/** Room for the frame around the document. */
const FRAME_OVERHEAD_BYTES = 100;

/** Reads a `fleetless.yaml`, and reports everything that is wrong with it in the order of the text. */
export function parseConfig(source: string, introspection: Introspection = {}): ParsedConfig {
  const { root, problems, wellFormed } = readYaml(source);
  const found = problems.map((problem): Located => ({ path: '', severity: 'error', ...problem }));

  const shape = wellFormed ? checkShape(root.value) : undefined;
  const findings = shape ? firstOf(checkAll(shape, introspection)) : [];
  found.push(...findings.map((finding) => locate(root, finding)));

  const isValid = found.every(({ severity }) => severity === 'warning');
  return { config: (isValid && shape?.config) || null, issues: toIssues(source, found) };
}

function* checkAll({ document, config, findings }: Shape, { graph, types = [] }: Introspection): Findings {
  yield* findings;

  const outline = outlineOf(document);
  if (sharesTooMuch(outline)) {
    yield error(['messages'], 'too_large', 'Written out at each use, the shared messages pass 2 MiB. Shorten them.');
    return;
  }
  const definitions = typesByName(types);
  yield* checkExposures(outline);
  yield* checkDeclaredParameters(outline);
  yield* checkMessages(outline);
  yield* checkGuards(outline, definitions);
  yield* checkAgainstTypes(outline, definitions);
  if (graph) yield* checkAgainstGraph(outline, graph);
  if (config) yield* checkFrameSize(config);
}

function* checkFrameSize(config: RobotConfig): Findings {
  if (byteLength(stringifyJson(bridgeDocument(config))) + FRAME_OVERHEAD_BYTES <= MAX_PLATFORM_FRAME_BYTES) return;
  yield error([], 'too_large', 'As JSON this passes the 1 MiB that a bridge accepts. Shorten it.');
}

/** Warnings past the limit are passed over, since an error may still follow them. */
function firstOf(findings: Findings): Finding[] {
  const kept = { error: new Array<Finding>(), warning: new Array<Finding>() };
  for (const finding of findings) {
    if (kept[finding.severity].length <= MAX_ISSUES) kept[finding.severity].push(finding);
    if (kept.error.length > MAX_ISSUES) break;
  }
  return [...kept.error, ...kept.warning];
}

function locate(root: Tree, { path, ...finding }: Finding): Located {
  const offset = stepsTo(root, path).at(-1)?.key[0] ?? root.span[0];
  const keys = path.map((key) => (typeof key === 'string' ? shortened(key) : key));
  return { path: z.core.toDotPath(keys), ...finding, offset };
}

function toIssues(source: string, found: Located[]): Issue[] {
  const lines = new LineCounter();
  const start = source.startsWith('\uFEFF') ? 1 : 0;
  lines.addNewLine(start);
  for (const { index, 0: ending } of source.matchAll(/\r\n?|\n/g)) lines.addNewLine(index + ending.length);

  const bySeverity = Map.groupBy(found, ({ severity }) => severity);
  return [...bySeverity.values()]
    .flatMap((some) =>
      some
        .toSorted(byOffset)
        .slice(0, MAX_ISSUES + 1)
        .map(markTheCut),
    )
    .toSorted(byOffset)
    .map(({ offset, path, code, severity, message }) => {
      const { line, col } = lines.linePos(Math.max(start, offset));
      return { path, line, column: col, code, severity, message };
    });
}

function byOffset(a: Located, b: Located): number {
  return a.offset - b.offset;
}

function markTheCut(issue: Located, index: number): Located {
  if (index < MAX_ISSUES) return issue;
  const message = `There are more than ${MAX_ISSUES} ${issue.severity}s. Correct these to see the rest.`;
  return { ...issue, path: '', code: 'too_many_issues', message };
}
