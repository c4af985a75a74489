interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function label(code: string, key: string | undefined): void {
  if (key?.length !== 1) return;
  for (const cap of document.querySelectorAll<HTMLElement>('kbd[data-code]')) {
    if (cap.dataset['code'] === code) cap.textContent = key.toUpperCase();
  }
}

/** Makes each `<kbd data-code>` show what is printed on that key: at once if the browser tells, else when pressed. */
export function followKeyboardLayout(): void {
  (navigator as LayoutSource).keyboard
    ?.getLayoutMap?.()
    .then((layout) => layout.forEach((key, code) => label(code, key)))
    .catch(() => {}); // A page in a frame may not ask.
  addEventListener('keydown', (event) => {
    if (!event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey) label(event.code, event.key);
  });
}
