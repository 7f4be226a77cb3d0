/**
 * Returns a function that, however often it is called, does the work at most once in each span, at
 * the span's end.
 */
export function coalesce(ms: number, work: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      work();
    }, ms).unref();
  };
}
