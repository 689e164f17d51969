/** Where a board's cells lie. They are numbered row by row. */
export class Geometry {
  /** @param {{width: number, height: number}} size */
  constructor({ width, height }) {
    this.width = width;
    this.height = height;
    this.area = width * height;
  }

  /** @param {number} cell */
  place(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** @param {number} cell */
  neighbours(cell) {
    const { x, y } = this.place(cell);
    const found = [];
    for (let row = Math.max(0, y - 1); row <= Math.min(this.height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(this.width - 1, x + 1); column++) {
        if (row !== y || column !== x) found.push(row * this.width + column);
      }
    }
    return found;
  }
}
