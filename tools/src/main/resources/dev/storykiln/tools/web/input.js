// Keys, and the guards that make one gesture one action.

const DOUBLE_CLICK_MILLISECONDS = 700;
const LONGEST_PRESS_MILLISECONDS = 2000;

let lastClick = {};
let press = Promise.resolve();

/** Digits take a choice; the arrows, and space or Enter on the text, turn a script's lines. */
function shortcut(event) {
  const {key, target} = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('input, #panel select')) return;
  let button;
  if (/^[1-9]$/.test(key)) button = !event.repeat && document.querySelectorAll('.choice')[key - 1];
  else if (target.closest('#panel, #errors, select')) return;
  else if (key === 'ArrowLeft') button = document.querySelector('.back');
  else if (key === 'ArrowRight' || ([' ', 'Enter'].includes(key) && !target.closest('button, a'))) {
    button = document.querySelector('.next:not([hidden])');
  }
  if (button) {
    event.preventDefault();
    button.click();
  }
}

/** The second click of a pair must not land on whatever the first has put under the pointer. */
function dropStrayClick(event) {
  if (!event.detail) return;
  const control = event.target.closest('button, a, .stage') ?? event.target;
  const soon = event.timeStamp - lastClick.time < DOUBLE_CLICK_MILLISECONDS;
  if (event.detail > 1 && soon && control !== lastClick.control) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClick = {control, time: event.timeStamp};
  }
}

function notePress({target, button}) {
  if (button !== 0 || !target.closest('button')) return;
  press = new Promise((done) => {
    addEventListener('mouseup', () => setTimeout(done), {once: true, capture: true});
    setTimeout(done, LONGEST_PRESS_MILLISECONDS);
  });
}

/** Settles once no button is held down. A click is lost if its button moves or goes before that. */
export const released = () => press;

export function listenToInput() {
  addEventListener('keydown', shortcut);
  addEventListener('click', dropStrayClick, {capture: true});
  addEventListener('mousedown', notePress, {capture: true});
}
