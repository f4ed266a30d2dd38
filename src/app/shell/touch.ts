// What browsers and lil-gui leave undone for fingers.

export function helpFingers(): void {
  // A browser makes no click of a tap while another finger is down, as one is that holds the string or strums.
  document.addEventListener('touchend', (event) => {
    const [{ target, clientX, clientY }] = event.changedTouches;
    const button = target instanceof Element ? target.closest('button') : null;
    if (event.touches.length === 0 || !button?.contains(document.elementFromPoint(clientX, clientY))) return;
    if (event.cancelable) event.preventDefault();
    button.click();
  });
  // lil-gui's sliders listen only for the end of a touch, and after a cancelled one would follow the next finger.
  addEventListener('touchcancel', () => dispatchEvent(new Event('touchend')));
}
