// A WebView ignores downloads and file inputs. Both go to Android's document picker instead.
import type { Picker } from './picker';

async function download(picker: Picker, link: HTMLAnchorElement): Promise<void> {
  picker.save(link.download, await (await fetch(link.href)).text());
}

function fill(input: HTMLInputElement, text: string | undefined): void {
  if (text === undefined) return void input.dispatchEvent(new Event('cancel', { bubbles: true }));
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'save'));
  input.files = chosen.files;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
}

export function bridgeFiles(picker: Picker): void {
  const intercept = (event: Event): void => {
    const { target } = event;
    if (target instanceof HTMLAnchorElement && target.hasAttribute('download')) {
      event.preventDefault();
      void download(picker, target);
    } else if (target instanceof HTMLInputElement && target.type === 'file') {
      event.preventDefault();
      picker.open((text) => fill(target, text));
    }
  };
  document.addEventListener('click', intercept, { capture: true });
  // The document does not hear a click on an element that was never added to it.
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function (): void {
    if (!this.isConnected) this.addEventListener('click', intercept, { once: true });
    click.call(this);
  };
}
