package dev.kiln.ui.plot;

import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** The colours of a drawing, for a light or a dark theme. */
public record Palette(
    Color paper,
    Color stripe,
    Color rule,
    Color faint,
    Color ink,
    Color selection,
    Color good,
    Color bad,
    List<Color> series) {

  private static final Palette LIGHT =
      new Palette(
          color(0xffffff),
          color(0xf5f7fa),
          color(0xdfe3e9),
          color(0x6a7380),
          color(0x1f2530),
          color(0xd6e6fb),
          color(0x1a7f37),
          color(0xcf222e),
          colors(0x2f6fd0, 0xe0711a, 0x239a68, 0xb04fc4, 0x9a7b00, 0x1398ad));
  private static final Palette DARK =
      new Palette(
          color(0x1e1f22),
          color(0x26282c),
          color(0x3a3d43),
          color(0x969ca6),
          color(0xdfe1e5),
          color(0x2c4670),
          color(0x57c46d),
          color(0xff7b72),
          colors(0x6aa6ff, 0xffa657, 0x56d39a, 0xd9a0f0, 0xe3c54f, 0x56cfe1));

  /** Themes style controls after they are made, so ask at each paint. */
  public static Palette of(Control control) {
    return isDark(rgb(control.getParent().getBackground())) ? DARK : LIGHT;
  }

  Color series(int index) {
    return series.get(index % series.size());
  }

  static Color color(int rgb) {
    return new Color(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
  }

  static int rgb(Color color) {
    return color.getRed() << 16 | color.getGreen() << 8 | color.getBlue();
  }

  static boolean isDark(int rgb) {
    return 299 * (rgb >> 16 & 0xff) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff) < 128_000;
  }

  private static List<Color> colors(int... rgb) {
    return Arrays.stream(rgb).mapToObj(Palette::color).toList();
  }
}
