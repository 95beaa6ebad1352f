const asked = new Map<string, Promise<boolean>>();

const append = (address: string) =>
  new Promise<boolean>((resolve) => {
    const element = address.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { src: address });
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
    document.head.append(element);
  });

/**
 * A script or a style sheet of dist/. By an element, since a page under file:// may fetch nothing.
 * A file loads once, and one that failed is asked for again.
 */
export async function load(name: string): Promise<boolean> {
  if (!asked.has(name)) asked.set(name, append(`dist/${name}`));
  if (await asked.get(name)) return true;
  asked.delete(name);
  return false;
}
