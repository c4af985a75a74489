import { element } from './dom';

/** On a small screen, each tab opens its card and closes the others. A second press closes it too. */
export function followTabs(panel: HTMLElement): void {
  const tabs = [...panel.querySelectorAll('nav button')];
  for (const pressed of tabs) {
    pressed.addEventListener('click', () => {
      for (const tab of tabs) {
        const card = element(tab.getAttribute('aria-controls') ?? '', HTMLElement);
        const isOpen = card.classList.toggle('open', tab === pressed && !card.classList.contains('open'));
        tab.setAttribute('aria-expanded', String(isOpen));
      }
    });
  }
}
