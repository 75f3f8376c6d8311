// Makes a picture, a caption or a formula fit its box.
// A picture is designed for this many em, and type takes the size at which they fill the room.
const ROOM = { across: 55, down: 21 };
const TIGHTEST_SQUEEZE = 0.75;
const SMALLEST_TEXT = 0.6;

// Measured before a picture is drawn, since afterwards it would cost a layout at the wrong size.
export function roomIn(picture) {
  const style = getComputedStyle(picture);
  const floor = 1.04 * parseFloat(style.getPropertyValue("--floor"));
  const { offsetWidth: width, offsetHeight: height } = picture;
  const flowing = style.getPropertyValue("--flowing");
  const size = flowing ? 16 : Math.max(floor, Math.min(width / ROOM.across, height / ROOM.down, 1.3 * parseFloat(style.fontSize)));
  return { width, height, floor, flowing, size };
}

// Type shrinks a little for a crowded picture, but never under the floor. Then planes and bars give way,
// and past that the picture scrolls.
export function fitPicture(scene, { width, height, floor, flowing, size }) {
  let squeeze = 1;
  for (let attempt = 0; attempt < 7; attempt++) {
    scene.style.cssText = `font-size: ${size}px; --squeeze: ${squeeze}`;
    const fits = Math.min(width / scene.scrollWidth, flowing ? 1 : height / scene.offsetHeight);
    if (fits >= 1 || squeeze < TIGHTEST_SQUEEZE) break;
    if (size > floor) size = Math.max(floor, size * fits * 0.99);
    else squeeze *= 0.9;
  }
}

export function fitText(content, smallest = SMALLEST_TEXT) {
  const box = content.parentElement;
  const style = getComputedStyle(box);
  const width = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  const height = () => box.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  let shrink = 1;
  content.style.setProperty("--shrink", shrink);
  while (shrink > smallest && (content.scrollWidth > width + 1 || content.offsetHeight > height() + 1)) {
    content.style.setProperty("--shrink", (shrink *= 0.92));
  }
}
