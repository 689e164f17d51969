// The Classic theme's pictures, as rows of pixels. A space is clear, and a letter is a colour.

/** @param {string} rows with a bar after each */
const picture = (rows) => rows.split("|");

/** Ten by ten, in the number's own colour. @type {Record<string, string[]>} */
export const NUMBERS = {
  1: picture("    xx|   xxx|  xxxx| xxxxx|   xxx|   xxx|   xxx|   xxx| xxxxxxx| xxxxxxx"),
  2: picture(
    " xxxxxxxx|xxxxxxxxxx|xxx    xxx|       xxx|     xxxx|   xxxxx| xxxxx|xxxx|xxxxxxxxxx|xxxxxxxxxx",
  ),
  3: picture(
    "xxxxxxxxx|xxxxxxxxxx|       xxx|       xxx|   xxxxxx|   xxxxxx|       xxx|       xxx|xxxxxxxxxx|xxxxxxxxx",
  ),
  4: picture(
    "  xxx xxx|  xxx xxx| xxx  xxx| xxx  xxx|xxxxxxxxxx|xxxxxxxxxx|      xxx|      xxx|      xxx|      xxx",
  ),
  5: picture(
    "xxxxxxxxxx|xxxxxxxxxx|xxx|xxx|xxxxxxxxx|xxxxxxxxxx|       xxx|       xxx|xxxxxxxxxx|xxxxxxxxx",
  ),
  6: picture(
    " xxxxxxxx|xxxxxxxxx|xxx|xxx|xxxxxxxxx|xxxxxxxxxx|xxx    xxx|xxx    xxx|xxxxxxxxxx| xxxxxxxx",
  ),
  7: picture(
    "xxxxxxxxxx|xxxxxxxxxx|       xxx|       xxx|      xxx|      xxx|     xxx|     xxx|    xxx|    xxx",
  ),
  8: picture(
    " xxxxxxxx|xxxxxxxxxx|xxx    xxx|xxx    xxx| xxxxxxxx| xxxxxxxx|xxx    xxx|xxx    xxx|xxxxxxxxxx| xxxxxxxx",
  ),
};
export const QUESTION = picture(
  "   xxxx|  xx  xx|  xx  xx|      xx|     xx|    xx|    xx||    xx|    xx",
);
export const FLAG = picture(
  "    rr|  rrrr| rrrrr|  rrrr|    rr|     x|     x|   xxxx| xxxxxxxx| xxxxxxxx",
);

/** Thirteen by thirteen. */
export const MINE = picture(
  "      x|      x|  x xxxxx x|   xxxxxxx|  xxwwxxxxx|  xxwwxxxxx|xxxxxxxxxxxxx|" +
    "  xxxxxxxxx|  xxxxxxxxx|   xxxxxxx|  x xxxxx x|      x|      x",
);
export const CROSS = Array.from({ length: 13 }, (_, y) =>
  Array.from({ length: 13 }, (_, x) =>
    [x - y, x + y - 12].some((it) => it === 0 || it === 1) ? "r" : " ",
  ).join(""),
);

/** Seventeen by seventeen: the yellow disc, and what each mood puts on it. */
export const HEAD = Array.from({ length: 17 }, (_, y) =>
  Array.from({ length: 17 }, (_, x) => {
    const distance = Math.hypot(x - 8, y - 8);
    return distance > 8.4 ? " " : distance > 7.4 ? "x" : "y";
  }).join(""),
);
export const MOODS = {
  calm: picture("|||||     xx   xx|     xx   xx||||    x       x|     x     x|      xxxxx"),
  tense: picture(
    "||||    xxx   xxx|    xxx   xxx|    xxx   xxx|||       xxx|      x   x|      x   x|      x   x|       xxx",
  ),
  won: picture(
    "|||||    xxxxxxxxx|   xxxxx xxxxx|  x xxxx xxxx x| x   xx   xx   x|||     x     x|      xxxxx",
  ),
  lost: picture(
    "||||    x x   x x|     x     x|    x x   x x||||      xxxxx|     x     x|    x       x",
  ),
};
