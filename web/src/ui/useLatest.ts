import { useRef } from "preact/hooks";

/** `value`, or while that is undefined the last one there was: what to show until the next is ready. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  if (value !== undefined) latest.current = value;
  return latest.current;
}
