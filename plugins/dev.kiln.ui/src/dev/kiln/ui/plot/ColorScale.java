package dev.kiln.ui.plot;

/** Turns a fraction into a colour. Lightness rises steadily, so it also reads without hue. */
public enum ColorScale {
  HEAT(0x2b1a5e, 0x34539b, 0x20908d, 0x5cc467, 0xf7e733),
  DIFFERENCE(0x101014, 0x8f1d3c, 0xe8502e, 0xfbb03b, 0xfff6c2);

  /** Magenta, which lies on neither scale. */
  static final int NOT_A_NUMBER = 0xff00ff;

  private static final int LEVELS = 256;

  private final int[] levels = new int[LEVELS];

  ColorScale(int... stops) {
    for (int level = 0; level < LEVELS; level++) {
      double at = level * (stops.length - 1.0) / (LEVELS - 1);
      int stop = Math.min((int) at, stops.length - 2);
      levels[level] = blend(stops[stop], stops[stop + 1], at - stop);
    }
  }

  int rgb(double fraction) {
    if (Double.isNaN(fraction)) {
      return NOT_A_NUMBER;
    }
    return levels[(int) (Math.max(0, Math.min(1, fraction)) * (LEVELS - 1) + 0.5)];
  }

  static int blend(int from, int to, double fraction) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 0xff;
      rgb |= (int) (start + ((to >> shift & 0xff) - start) * fraction + 0.5) << shift;
    }
    return rgb;
  }
}
