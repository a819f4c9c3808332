package dev.kiln.ui.plot;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Series laid out in rows.
 *
 * @param channels one for a heat map; else red, green and perhaps blue and alpha
 * @param first the index of the top left element
 * @param range the values that are darkest and brightest
 * @param scale the colours of a heat map, or null for a picture (in grey, with one channel)
 * @param values the exact text of each channel of an element
 */
public record Raster(
    List<Series> channels,
    long first,
    long width,
    long height,
    Range range,
    @Nullable ColorScale scale,
    LongFunction<List<String>> values) {

  public Raster {
    range = range.widened();
  }

  /** The element's index, or -1 outside the picture or past the end of a short last row. */
  long indexAt(long x, long y) {
    long index = first + y * width + x;
    return x >= 0 && x < width && y >= 0 && y < height && index < channels.get(0).count()
        ? index
        : -1;
  }

  int rgb(long index, int behind) {
    if (scale != null) {
      return scale.rgb(range.fractionOf(channels.get(0).get(index)));
    }
    int rgb = 0;
    for (int channel = 0; channel < Math.min(3, channels.size()); channel++) {
      double level = level(channel, index);
      if (Double.isNaN(level)) {
        return ColorScale.NOT_A_NUMBER;
      }
      rgb |= (int) (level * 255 + 0.5) << (16 - 8 * channel);
    }
    if (channels.size() == 1) {
      return (rgb >> 16) * 0x010101;
    }
    double alpha = channels.size() > 3 ? level(3, index) : 1;
    return alpha < 1 ? ColorScale.blend(behind, rgb, alpha) : rgb;
  }

  /** The greatest element of a block, so that one wrong pixel shows however far out the zoom. */
  long peakIn(long left, long top, long right, long bottom) {
    long peak = indexAt(left, top);
    double greatest = Double.NEGATIVE_INFINITY;
    for (long y = top; y < bottom; y++) {
      for (long x = left; x < right; x++) {
        long index = indexAt(x, y);
        double value = index < 0 ? greatest : channels.get(0).get(index);
        if (Double.compare(value, greatest) > 0) {
          peak = index;
          greatest = value;
        }
      }
    }
    return peak;
  }

  private double level(int channel, long index) {
    return Math.max(0, Math.min(1, range.fractionOf(channels.get(channel).get(index))));
  }
}
