/** Runs a script of dist/. By an element, since a page under file:// may fetch nothing. */
export const loadScript = (name: string) =>
  new Promise<void>((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `dist/${name}`;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${name} did not load`));
    document.head.append(script);
  });
