package dev.kiln.run.files;

import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.data.ImageFormat.Order;
import dev.kiln.run.data.Scalar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Chooses a format for an image that comes from a file and names none. */
public final class ImageFiles {
  private ImageFiles() {}

  /**
   * A format that holds the file's numbers as they are.
   *
   * @param usual the format that suits the way the kernel reads the image
   * @param dimensions of the image, counting its layers as one
   */
  public static ImageFormat formatOf(Path file, ImageFormat usual, int dimensions)
      throws IOException {
    FileKind kind = FileKind.of(file);
    DataFiles.requirePlainFile(file);
    boolean integers = usual.holdsIntegers();
    if (kind.isPicture() && usual.type().scalar() == Scalar.UCHAR && Picture.isDeep(file)) {
      return new ImageFormat(
          Order.RGBA, integers ? ImageFormat.Type.UNSIGNED_INT16 : ImageFormat.Type.UNORM_INT16);
    } else if (kind != FileKind.NPY) {
      return usual;
    }
    NpyHeader header = NpyHeader.read(file);
    Scalar scalar = NpyReader.scalarOf(header);
    List<Long> shape = header.shape();
    long channels = shape.size() > dimensions ? shape.get(shape.size() - 1) : 1;
    Order order = channels == 1 ? Order.R : channels == 2 ? Order.RG : Order.RGBA;
    return Arrays.stream(ImageFormat.Type.values())
        .filter(
            type ->
                type.scalar() == scalar
                    && type.name()
                        .matches(integers ? ".*(SIGNED|FLOAT).*" : ".*(INT(8|16|32)|FLOAT)"))
        .findFirst()
        .map(type -> new ImageFormat(usual.order() == Order.DEPTH ? Order.DEPTH : order, type))
        .orElseThrow(
            () ->
                new DataException(
                    "it holds " + scalar + ", and an image's channels have at most 32 bits"));
  }
}
