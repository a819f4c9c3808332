package dev.kiln.run.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses who is timed again when a search ends. The least of many noisy times is partly luck, so
 * those that could be the best meet once more, and the untuned run with them if the gain is in
 * doubt or that costs next to nothing.
 */
final class Finalists {
  private static final int MOST = 3;
  private static final int SECOND_CHANCES = 2;
  private static final double CLOSE_TO_BEST = 1.1;
  private static final double DOUBTFUL_RATIO = 1.5;

  /** Shares of the search's time. */
  private static final double NEGLIGIBLE = 0.02;

  private static final double AFFORDABLE = 0.1;

  private Finalists() {}

  /** Those dropped most narrowly, perhaps by a slow spell of the machine, to be raced again. */
  static List<Trial> narrowlyDropped(List<Trial> trials, long bestNanos, long searchNanos) {
    List<Trial> closest =
        trials.stream()
            .filter(trial -> trial.verdict() == Trial.Verdict.SLOW)
            .filter(trial -> (double) trial.nanos() < DOUBTFUL_RATIO * (double) bestNanos)
            .sorted(Comparator.comparingLong(Trial::nanos))
            .limit(SECOND_CHANCES)
            .toList();
    return shareOf(closest, searchNanos) < AFFORDABLE ? closest : List.of();
  }

  /** None if nothing is in doubt, or if settling it would take too long. */
  static List<Trial> among(
      List<Trial> trials, @Nullable Trial untuned, long bestNanos, long searchNanos) {
    List<Trial> finalists =
        new ArrayList<>(
            trials.stream()
                .filter(
                    trial ->
                        trial.isRight() && luckiest(trial) <= CLOSE_TO_BEST * (double) bestNanos)
                .sorted(Comparator.comparingDouble(Finalists::luckiest))
                .limit(MOST)
                .toList());
    if (untuned != null
        && untuned.isRight()
        && finalists.stream().noneMatch(trial -> trial.settings().equals(untuned.settings()))
        && ((double) untuned.nanos() < DOUBTFUL_RATIO * (double) bestNanos
            || shareOf(List.of(untuned), searchNanos) < NEGLIGIBLE)) {
      finalists.add(untuned);
    }
    return finalists.size() > 1 && shareOf(finalists, searchNanos) < AFFORDABLE
        ? finalists
        : List.of();
  }

  private static double luckiest(Trial trial) {
    return (double) (trial.nanos() - trial.spreadNanos());
  }

  private static double shareOf(List<Trial> trials, long searchNanos) {
    return Race.LEAST_LOOKS
        * trials.stream().mapToDouble(Trial::nanos).sum()
        / (double) searchNanos;
  }
}
