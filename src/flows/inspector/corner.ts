let corner: HTMLElement | undefined;

function addToCorner(element: HTMLElement, text: string, colour: string) {
  if (!corner) {
    corner = document.body.appendChild(document.createElement('div'));
    corner.style.cssText =
      'position:fixed;left:1rem;bottom:1rem;z-index:60;max-width:min(32rem,90vw);display:grid;justify-items:start;gap:.5rem';
  }
  element.textContent = text;
  element.style.cssText = `padding:.5rem 1rem;border-radius:.5rem;background:var(--color-${colour});color:var(--color-page)`;
  corner.prepend(element);
  return element;
}

export function addButton(text: string, onClick: () => void) {
  const button = document.createElement('button');
  button.addEventListener('click', onClick);
  return addToCorner(button, text, 'info');
}

export function addWarning(text: string) {
  console.warn(text);
  return addToCorner(Object.assign(document.createElement('p'), { role: 'alert' }), text, 'medium');
}
