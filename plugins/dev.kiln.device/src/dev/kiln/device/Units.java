package dev.kiln.device;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Words amounts for messages. */
public final class Units {
  private static final List<String> PREFIXES = List.of("KiB", "MiB", "GiB", "TiB", "PiB", "EiB");

  private Units() {}

  /** Such as "512 bytes", "32 KiB" or "1.5 GiB". */
  public static String bytes(long count) {
    if (count < 1024) {
      return count + (count == 1 ? " byte" : " bytes");
    }
    int power = (63 - Long.numberOfLeadingZeros(count)) / 10;
    String figure = String.format(Locale.ROOT, "%.1f", count / (double) (1L << (10 * power)));
    return figure.replace(".0", "") + " " + PREFIXES.get(power - 1);
  }

  /** Such as "0.5 s" or "600 s". */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
