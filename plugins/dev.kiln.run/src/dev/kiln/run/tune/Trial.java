package dev.kiln.run.tune;

import static java.util.stream.Collectors.joining;

import dev.kiln.project.runfile.Value;
import java.util.Map;

/**
 * One candidate and how it fared.
 *
 * @param settings each tuned name's value: a param's, or one axis of a local size
 * @param nanos the median kernel time; 0 unless the result was right
 * @param reason why it was rejected; empty if it was not
 */
public record Trial(
    Map<String, Value> settings, Verdict verdict, long nanos, long spreadNanos, String reason) {

  /** Only the first three can be the best, and in this order. */
  public enum Verdict {
    /** Right, and timed again at the end, by turns with the other fastest and the untuned run. */
    FINALIST("finalist"),
    OK("ok"),
    /** Right, but not timed in full, since it was plainly no faster than the best. */
    SLOW("dropped early"),
    WRONG("wrong result"),
    BUILD_FAILED("build failed"),
    /** The driver, or the run file's own rules, would not launch it. */
    REFUSED("refused"),
    CRASHED("crashed"),
    TIMED_OUT("timed out");

    private final String label;

    Verdict(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  public boolean isRight() {
    return verdict.compareTo(Verdict.SLOW) <= 0;
  }

  /** Such as {@code TILE=16 WG=64}. */
  public String label() {
    return label(settings);
  }

  /** One setting as it is typed. */
  public static String text(Value setting) {
    return setting instanceof Value.Text text ? text.value() : setting.toToml();
  }

  static String label(Map<String, Value> settings) {
    return settings.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + text(entry.getValue()))
        .collect(joining(" "));
  }
}
