// Where a drag takes the edges of a part. All is in the millimetres of what holds the part.
export const STILL = { left: 0, right: 0, top: 0, bottom: 0 };
const AXES = [["x", "left", "right", "width"], ["y", "top", "bottom", "height"]];
const SMALLEST = 1;

export const sum = (one, other) => Object.fromEntries(Object.keys(STILL).map((edge) => [edge, one[edge] + other[edge]]));

// A movement on the face, as the parent has it, however that is turned or scaled.
export function within({ matrix: [a, b, c, d] }, { x, y }) {
  const determinant = a * d - b * c;
  return { x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant };
}

// `edges` are those of a handle, or none to move the whole. It snaps from as far as `pull`.
export function reshaped(place, edges, movement, pull = 0) {
  const by = { ...STILL }, guides = {};
  for (const [axis, first, last, size] of AXES) {
    const moving = edges.length ? [first, last].filter((edge) => edges.includes(edge)) : place.moves[axis] ? [first, last] : [];
    if (!moving.length || !movement[axis]) continue;
    const [start, end, whole] = [place.box[first], place.box[last], place.parent[size]];
    const stops = [[first, start, 0], [last, end, whole]].filter(([edge]) => moving.includes(edge));
    stops.push(["middle", edges.length ? place.box[moving[0]] : (start + end) / 2, whole / 2]);
    const miss = ([, from, to]) => Math.abs(to - from - movement[axis]);
    const [nearest] = stops.filter((stop) => miss(stop) < pull).sort((one, other) => miss(one) - miss(other));
    let distance = nearest ? nearest[2] - nearest[1] : Math.round(movement[axis] * 10) / 10;
    if (nearest) guides[axis] = nearest[2];
    const spare = Math.max(end - start - SMALLEST, 0);
    if (edges.length) distance = moving[0] === first ? Math.min(distance, spare) : Math.max(distance, -spare);
    for (const edge of moving) by[edge] = distance;
  }
  return { by, guides };
}

// For `placeOn`, and the transform that then turns it about its centre.
export function onFace({ matrix: [a, b, c, d, e, f] }, { left, right, top, bottom }, turn = 0) {
  const scale = Math.hypot(a, b), [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [width, height] = [(right - left) * scale, (bottom - top) * scale];
  return {
    box: { x: a * x + c * y + e - width / 2, y: b * x + d * y + f - height / 2, width, height },
    transform: `matrix(${[a, b, c, d].map((part) => part / scale)}, 0, 0) rotate(${turn}deg)`,
  };
}
