/** A script or a style sheet of dist/. By an element, since a page under file:// may fetch nothing. */
export const load = (name: string) =>
  new Promise<boolean>((resolve) => {
    const address = `dist/${name}`;
    const element = name.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { src: address });
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
    document.head.append(element);
  });
