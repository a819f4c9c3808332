package dev.kiln.run.files;

import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/**
 * Saves a grid as a picture, with its slices one below another. A floating-point number from 0 to 1
 * runs from black to white in 8 bits; 16-bit integers keep all their bits.
 */
final class PngWriter {
  private PngWriter() {}

  /** For each column, 0 to 3 for red, green, blue or alpha. */
  static int[] channelsOf(ElementType type) {
    List<Column> columns = type.columns();
    return IntStream.range(0, columns.size())
        .map(index -> columns.get(index).name().equals("a") ? 3 : index)
        .toArray();
  }

  static Extent requirePicture(DataArray array) {
    Extent extent = array.extent();
    if (array.type().hasFields() || array.columns().size() > 4) {
      throw new DataException(
          "a picture has up to 4 channels, so it cannot hold "
              + array.type()
              + "; save as .npy or .csv");
    } else if (extent == null) {
      throw new DataException(
          "a picture needs a width and a height, and no step launches the %d elements of '%s' as a 2D grid"
              .formatted(array.count(), array.name()));
    } else if (array.count() > Picture.MAX_PIXELS) {
      throw new DataException(
          array.count() + " pixels are over the limit of " + Picture.MAX_PIXELS + " for a picture");
    }
    return extent;
  }

  static boolean isExact(DataArray array) {
    Extent extent = array.extent();
    return array.format() != null
        && extent != null
        && extent.depth() == 1
        && array.count() <= Picture.MAX_PIXELS
        && array.columns().stream()
            .allMatch(
                column -> column.scalar() == Scalar.UCHAR || column.scalar() == Scalar.USHORT);
  }

  static void write(DataArray array, Path file) throws IOException {
    int width = (int) requirePicture(array).width();
    int[] channels = channelsOf(array.type());
    Column first = array.columns().get(0);
    boolean deep =
        first.scalar() == Scalar.USHORT || first.scalar() == Scalar.SHORT || first.levels() > 255;
    boolean alpha = channels.length > 1 && channels[channels.length - 1] == 3;
    boolean grey = channels.length == (alpha ? 2 : 1);
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(grey ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            alpha,
            false,
            alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            deep ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE);
    WritableRaster raster =
        model.createCompatibleWritableRaster(width, (int) (array.count() / width));
    for (int pixel = 0; pixel < array.count(); pixel++) {
      for (int column = 0; column < channels.length; column++) {
        raster.setSample(
            pixel % width, pixel / width, column, sample(array, pixel, column, deep ? 65535 : 255));
      }
    }
    try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
      ImageIO.write(new BufferedImage(model, raster, false, null), "png", out);
    }
  }

  private static int sample(DataArray array, int pixel, int index, int levels) {
    Column column = array.columns().get(index);
    double value = array.getNormalised(pixel, index);
    if (column.isNormalised() || column.scalar().isFloating()) {
      return (int) Math.round(Math.max(0, Math.min(1, value)) * levels);
    } else if (value < 0 || value > levels) {
      throw new DataException(
          "%s%s is %s, and this picture's samples run from 0 to %d; save as .npy or .csv"
              .formatted(array.name(), array.subscript(pixel), array.text(pixel, index), levels));
    }
    return (int) value;
  }
}
