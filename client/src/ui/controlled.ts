// Keeps a form control from showing a value that its owner did not take.
import { useReducer } from 'preact/hooks';

/**
 * The browser changes a control by itself, and only a render puts it back. The returned function calls `onChange`
 * and renders once that has settled, so a setting that was refused or never sent returns to its true value.
 */
export function useControlledChange<Value>(
  onChange: (value: Value) => unknown,
): (value: Value) => Promise<void> {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  return async (value) => {
    await onChange(value);
    render();
  };
}
