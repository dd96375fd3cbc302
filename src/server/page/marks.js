// A document with some of its stretches marked.

import { html } from "./dom.js";

/**
 * `spans` are in order and apart, and count code points as the server does.
 * `mark(text, span)` makes the node for each.
 */
export function markedDocument(text, spans, mark) {
  const characters = [...text];
  const between = (start, end) => characters.slice(start, end).join("");
  const pieces = [];
  let done = 0;
  for (const span of spans) {
    pieces.push(between(done, span.start), mark(between(span.start, span.end), span));
    done = span.end;
  }
  return html("p", { class: "document scroll", tabindex: 0 }, pieces, between(done));
}
