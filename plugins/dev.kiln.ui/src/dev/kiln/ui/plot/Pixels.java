package dev.kiln.ui.plot;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/** A picture that a job draws and the UI thread shows. */
record Pixels(int width, int height, int[] rgb) {
  static Pixels filled(int width, int height, int color) {
    int[] rgb = new int[width * height];
    Arrays.fill(rgb, color);
    return new Pixels(width, height, rgb);
  }

  ImageData toImageData() {
    ImageData data = new ImageData(width, height, 32, new PaletteData(0xff0000, 0xff00, 0xff));
    ByteBuffer.wrap(data.data).asIntBuffer().put(rgb);
    return data;
  }

  static void paint(GC gc, ImageData data) {
    Image image = new Image(gc.getDevice(), data);
    gc.drawImage(image, 0, 0);
    image.dispose();
  }
}
