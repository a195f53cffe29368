// Marks over the picture: each choice's letter, and the way of the one that is being touched.

const svg = document.querySelector("#over svg");
const [letters, touched] = [shape("g", { class: "letters" }), shape("g", { class: "touched" })];
svg.append(touched, letters);

function shape(tag, attributes) {
  const element = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

// Choices that end at one spot stand side by side there. Above it is where the picture puts the odds.
export function showLetters(choices) {
  const lettered = choices.filter((choice) => choice.value && choice.spots);
  const marks = lettered.flatMap((choice, index) => {
    const end = choice.spots.at(-1);
    const earlier = lettered.slice(0, index).filter((other) => `${other.spots.at(-1)}` === `${end}`).length;
    const [x, y] = [end[0] + 18 + 24 * earlier, end[1] + 14];
    const letter = Object.assign(shape("text", { x, y: y + 6 }), { textContent: choice.value });
    return [shape("rect", { x: x - 11, y: y - 11, width: 22, height: 22, rx: 4 }), letter];
  });
  letters.replaceChildren(...marks);
}

export function showMark(part) {
  const spots = part?.spots ?? [];
  const way = () => [
    shape("polyline", { points: spots.join(" ") }),
    ...spots.map(([cx, cy]) => shape("circle", { cx, cy, r: 20 })),
  ];
  const outline = shape("g", { class: "outline" });
  outline.append(...way());
  touched.replaceChildren(...(spots.length ? [outline, ...way()] : []));
}
