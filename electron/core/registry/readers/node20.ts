// The client runs on Node 20. These are the newer built-ins that PDF.js uses to read text.

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

type Test = (item: unknown) => boolean;
const iterators = Reflect.getPrototypeOf(Reflect.getPrototypeOf([].values()) ?? {}) ?? {};

supply(globalThis, 'Iterator', { prototype: iterators });
supply(iterators, 'some', function (this: Iterable<unknown>, test: Test) {
  return [...this].some(test);
});
supply(iterators, 'find', function (this: Iterable<unknown>, test: Test) {
  return [...this].find(test);
});
supply(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, end: number) {
  return this.slice(0, end);
});
supply(URL, 'parse', (url: string, base?: string) =>
  URL.canParse(url, base) ? new URL(url, base) : null,
);
