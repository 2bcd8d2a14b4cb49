import { type Context, createContext, use } from 'react';

/** A context and its hook, for a record that a page has loaded before it shows its parts. */
export function provided<Value>(): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = use(context);
    if (value === undefined) throw new Error('A part is shown outside its page.');
    return value;
  }
  return [context, useValue];
}
