package dev.kiln.run.files;

import dev.kiln.device.protocol.Digests;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A decoded PNG or JPEG file. Samples are taken as stored: {@code BufferedImage.getRGB} would apply
 * a gamma curve to grey pictures and drop the low bits of deep ones.
 */
final class Picture {
  static final long MAX_PIXELS = 1L << 28;
  private static final int ALPHA = 3;
  private static final int MOST_KEPT = 4;
  private static final Map<Path, SoftReference<Decoded>> DECODED = new ConcurrentHashMap<>();

  private record Decoded(List<Object> version, Picture picture) {}

  private final BufferedImage image;
  private final Raster raster;
  private final boolean hasRawSamples;
  private final int colourBands;
  private final int levels;

  /** Where each band lies within a pixel, if the pixels follow one another with no gap. */
  private final int @Nullable [] bandOffsets;

  private Picture(BufferedImage image) {
    this.image = image;
    raster = image.getRaster();
    int space = image.getColorModel().getColorSpace().getType();
    hasRawSamples =
        !(image.getColorModel() instanceof IndexColorModel)
            && (space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY);
    colourBands = hasRawSamples ? image.getColorModel().getNumColorComponents() : 3;
    levels = hasRawSamples ? (1 << raster.getSampleModel().getSampleSize(0)) - 1 : 255;
    bandOffsets =
        raster.getSampleModel() instanceof PixelInterleavedSampleModel model
                && model.getPixelStride() == raster.getNumBands()
                && model.getScanlineStride() == image.getWidth() * raster.getNumBands()
            ? model.getBandOffsets()
            : null;
  }

  private interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  /** The form checks a run at every key, and a slider runs it at every step. */
  static Picture read(Path file) throws IOException {
    List<Object> version = List.of(Files.getLastModifiedTime(file), Digests.checksumOf(file));
    SoftReference<Decoded> kept = DECODED.get(file);
    Decoded decoded = kept == null ? null : kept.get();
    if (decoded == null || !decoded.version().equals(version)) {
      decoded = new Decoded(version, decode(file));
      if (DECODED.size() >= MOST_KEPT) {
        DECODED.clear();
      }
      DECODED.put(file, new SoftReference<>(decoded));
    }
    return decoded.picture();
  }

  private static Picture decode(Path file) throws IOException {
    return open(
        file,
        reader -> {
          List<String> warnings = new ArrayList<>();
          reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
          BufferedImage image = reader.read(0);
          // The JPEG decoder fills what is missing with grey, and only warns.
          if (warnings.stream()
              .anyMatch(warning -> warning.matches("(?is).*(truncated|premature).*"))) {
            throw new DataException("the picture is cut short");
          }
          return new Picture(image);
        });
  }

  /** Whether it has 16 bits a sample. Only the header is read. */
  static boolean isDeep(Path file) throws IOException {
    return open(
        file, reader -> reader.getImageTypes(0).next().getSampleModel().getSampleSize(0) > 8);
  }

  private static <T> T open(Path file, Reading<T> reading) throws IOException {
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new DataException("it is not a PNG or JPEG picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in);
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MAX_PIXELS) {
          throw new DataException(
              "it has " + pixels + " pixels, and the limit for a picture is " + MAX_PIXELS);
        }
        return reading.from(reader);
      } catch (IIOException | IllegalArgumentException e) {
        if (e.getCause() instanceof OutOfMemoryError) {
          throw new DataException(
              "there is too little memory to decode it; use a .npy or .raw file");
        }
        throw new DataException(
            "the picture is damaged or of a kind that cannot be read (" + e.getMessage() + ")");
      } finally {
        reader.dispose();
      }
    }
  }

  /** A pixel to each element; or, for a colour picture as scalars, a sample to each. */
  DataArray as(ElementType type, OptionalLong wanted) {
    Extent extent = new Extent(image.getWidth(), image.getHeight(), 1);
    List<Column> columns = type.columns();
    if (type.hasFields() || columns.size() > 4) {
      throw new DataException("a picture has up to 4 channels, which do not make a " + type);
    }
    Column first = columns.get(0);
    if (type.kind() == ElementType.Kind.SCALAR) {
      long samples = wanted.orElse(0) / extent.count();
      int channels =
          samples == 3 || samples == 4
              ? (int) samples
              : isGrey() ? 1 : image.getColorModel().hasAlpha() ? 4 : 3;
      if (channels > 1) {
        Cells cells =
            (index, column) -> convert(sample(index / channels, (int) (index % channels)), first);
        return DataArray.of("", type, extent.count() * channels, cells);
      }
    }
    int[] channels = PngWriter.channelsOf(type);
    if (channels.length <= 2
        && channels[0] != ALPHA
        && channels[channels.length - 1] != 1
        && !isGrey()) {
      throw new DataException("it has 3 colour channels, and " + type + " has 1");
    }
    Cells cells = (index, column) -> convert(sample(index, channels[column]), columns.get(column));
    return DataArray.of("", type, extent.count(), cells).withExtent(extent);
  }

  private boolean isGrey() {
    return colourBands == 1
        || LongStream.range(0, (long) image.getWidth() * image.getHeight())
            .allMatch(
                pixel ->
                    sample(pixel, 0) == sample(pixel, 1) && sample(pixel, 0) == sample(pixel, 2));
  }

  /** Channel 0 to 3 is red, green, blue or alpha. */
  private int sample(long pixel, int channel) {
    if (!hasRawSamples) {
      int rgb = image.getRGB((int) pixel % image.getWidth(), (int) pixel / image.getWidth());
      return rgb >>> (channel == ALPHA ? 24 : 16 - 8 * channel) & 0xFF;
    } else if (channel == ALPHA && raster.getNumBands() == colourBands) {
      return levels;
    }
    int band = channel == ALPHA ? colourBands : colourBands == 1 ? 0 : channel;
    return bandOffsets == null
        ? raster.getSample((int) pixel % image.getWidth(), (int) pixel / image.getWidth(), band)
        : raster.getDataBuffer().getElem((int) pixel * bandOffsets.length + bandOffsets[band]);
  }

  private long convert(int sample, Column column) {
    Scalar scalar = column.scalar();
    if (scalar.isFloating()) {
      return scalar.fromDouble((double) sample / levels);
    } else if (column.isNormalised()) {
      return column.levels() == levels
          ? sample
          : Math.round((double) sample * column.levels() / levels);
    } else if (!scalar.holds(Scalar.INT, sample)) {
      throw new DataException(
          "a sample of " + sample + " in the picture does not fit " + scalar.withRange());
    }
    return sample;
  }
}
