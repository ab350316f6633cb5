import { createPen, type Drawing, type Pen, paintInBox } from './drawing.ts';

/** Copies of the shape that make up the rim, each shifted another way. */
const COPIES = 10;

/** The drawing with a border round its whole outline, as a sticker has. */
export function rimmed(drawing: Drawing, width: number, colour: string): Drawing {
  return {
    width: drawing.width + 2 * width,
    height: drawing.height + 2 * width,
    originX: drawing.originX + width,
    originY: drawing.originY + width,
    paint(pen: Pen): void {
      const scale = Math.abs(pen.getTransform().a);
      const figure = createPen(drawing.width * scale, drawing.height * scale);
      paintInBox(figure, drawing, scale);

      const shape = createPen(figure.canvas.width, figure.canvas.height);
      shape.drawImage(figure.canvas, 0, 0);
      shape.globalCompositeOperation = 'source-in';
      shape.fillStyle = colour;
      shape.fillRect(0, 0, shape.canvas.width, shape.canvas.height);

      const size = [shape.canvas.width / scale, shape.canvas.height / scale] as const;
      for (let copy = 0; copy < COPIES; copy++) {
        const angle = (copy * 2 * Math.PI) / COPIES;
        const x = Math.cos(angle) * width - drawing.originX;
        const y = Math.sin(angle) * width - drawing.originY;
        pen.drawImage(shape.canvas, x, y, ...size);
      }
      // Painted afresh, since a copy would lie between pixels and blur.
      drawing.paint(pen);
    },
  };
}
