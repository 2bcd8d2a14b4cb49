import { yaml, yamlLanguage } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Issue } from '@fleetless/contracts/config';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { completeConfig, type Graph } from './completion.ts';
import './editor.css';

const highlighting = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--warn)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.punctuation, color: 'var(--muted)' },
]);

export interface EditorHandle {
  goTo(issue: Issue): void;
}

interface EditorProps {
  text: string;
  /** Those of this very text; undefined while they are being found. */
  issues: Issue[] | undefined;
  graph: Graph | undefined;
  onChange: (text: string) => void;
  ref: Ref<EditorHandle>;
}

export function Editor({ text, issues, graph, onChange, ref }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const shown = useRef(text);
  const currentGraph = useEffectEvent(() => graph);
  const edited = useEffectEvent((doc: Text) => {
    const typed = doc.toString();
    if (typed === shown.current) return;
    shown.current = typed;
    onChange(typed);
  });

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: shown.current,
      extensions: [
        basicSetup,
        yaml(),
        yamlLanguage.data.of({ autocomplete: completeConfig(currentGraph) }),
        syntaxHighlighting(highlighting),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'fleetless.yaml', tabindex: '0' }),
        EditorView.updateListener.of((update) => update.docChanged && edited(update.state.doc)),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  // As an edit, so that Undo brings back what a suggestion or a restored version replaced. A passive effect could
  // run after the next keystroke, and take it back.
  useLayoutEffect(() => {
    if (!view.current || text === shown.current) return;
    const insert = view.current.state.toText(text);
    shown.current = insert.toString();
    view.current.dispatch({ changes: { from: 0, to: view.current.state.doc.length, insert } });
  }, [text]);

  useEffect(() => {
    if (!view.current || !issues) return;
    const { state } = view.current;
    view.current.dispatch(
      setDiagnostics(
        state,
        issues.map((issue) => diagnosticOf(state.doc, issue)),
      ),
    );
  }, [issues]);

  useImperativeHandle(ref, () => ({
    goTo(issue) {
      if (!view.current) return;
      view.current.dispatch({
        selection: { anchor: diagnosticOf(view.current.state.doc, issue).from },
        scrollIntoView: true,
      });
      view.current.focus();
    },
  }));

  return <div ref={parent} className="editor" />;
}

function diagnosticOf(doc: Text, { line, column, severity, message }: Issue): Diagnostic {
  const row = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const from = Math.min(row.from + Math.max(column - 1, 0), row.to);
  const word = /^[^\s:,}]*/.exec(doc.sliceString(from, row.to))?.[0] ?? '';
  return { from, to: from + word.length, severity, message };
}
