package dev.kiln.run.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses what to try next. It starts at random. After that, half of its choices are a step away
 * from the best points so far, a quarter is what a simple model favours, and a quarter stays
 * random, so that no valley is missed. A space that can be listed is exhausted in the end; the
 * order matters only when time runs out.
 */
final class Guide {
  private static final long LARGEST_LISTED = 20_000;
  private static final int MODEL_SAMPLE = 200;
  private static final int MOST_DRAWS = 100_000;
  private static final int LEADERS = 5;

  private final Space space;
  private final Random random = new Random(1);
  private final Set<List<Integer>> taken = new HashSet<>();

  /** The logarithm of each tried point's time; infinite for a failure. */
  private final Map<List<Integer>, Double> costs = new LinkedHashMap<>();

  private final List<List<Integer>> untried = new ArrayList<>();
  private final boolean isListed;
  private final long total;

  Guide(Space space) {
    this.space = space;
    isListed = space.size() <= LARGEST_LISTED;
    for (int number = 0; isListed && number < space.size(); number++) {
      List<Integer> point = new ArrayList<>();
      int rest = number;
      for (Space.Dimension dimension : space.dimensions()) {
        point.add(rest % dimension.values().size());
        rest /= dimension.values().size();
      }
      if (isAllowed(point)) {
        untried.add(point);
      }
    }
    total = isListed ? untried.size() : space.size();
  }

  long total() {
    return total;
  }

  void learn(Trial trial) {
    space
        .pointOf(trial.settings())
        .ifPresent(
            point -> {
              take(point);
              costs.put(
                  point,
                  trial.isRight() ? Math.log1p((double) trial.nanos()) : Double.POSITIVE_INFINITY);
            });
  }

  /** A point that it has not given before; none when the space is exhausted. */
  Optional<List<Integer>> next() {
    int turn = taken.size();
    Optional<List<Integer>> guided =
        turn % 2 == 0 ? neighbour() : turn % 4 == 1 ? favoured() : Optional.empty();
    return guided.or(this::anyPoint).map(this::take);
  }

  private List<Integer> take(List<Integer> point) {
    taken.add(point);
    untried.remove(point);
    return point;
  }

  private Optional<List<Integer>> neighbour() {
    return costs.entrySet().stream()
        .filter(entry -> Double.isFinite(entry.getValue()))
        .sorted(Map.Entry.comparingByValue())
        .limit(LEADERS)
        .flatMap(
            leader ->
                around(leader.getKey())
                    .filter(this::isOpen)
                    .min(Comparator.comparingDouble(this::predicted))
                    .stream())
        .findFirst();
  }

  private Stream<List<Integer>> around(List<Integer> centre) {
    return IntStream.range(0, 2 * centre.size())
        .mapToObj(
            move -> {
              List<Integer> point = new ArrayList<>(centre);
              point.set(move / 2, centre.get(move / 2) + (move % 2 == 0 ? 1 : -1));
              return point;
            })
        .filter(
            point ->
                IntStream.range(0, point.size())
                    .allMatch(axis -> point.get(axis) >= 0 && point.get(axis) < lengthOf(axis)));
  }

  private Optional<List<Integer>> favoured() {
    return costs.isEmpty()
        ? Optional.empty()
        : Stream.generate(this::anyPoint)
            .limit(MODEL_SAMPLE)
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .map(point -> Map.entry(point, predicted(point)))
            .min(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey);
  }

  /** The mean of the known costs, weighted towards nearby points; a failure counts as the worst. */
  private double predicted(List<Integer> point) {
    double worst =
        costs.values().stream().filter(Double::isFinite).max(Double::compare).orElse(0.0);
    double sum = 0;
    double weights = 0;
    for (Map.Entry<List<Integer>, Double> known : costs.entrySet()) {
      double distance = 0;
      for (int axis = 0; axis < point.size(); axis++) {
        distance += Math.abs(point.get(axis) - known.getKey().get(axis)) / (double) lengthOf(axis);
      }
      double weight = 1 / Math.pow(distance + 0.01, 4);
      sum += weight * Math.min(known.getValue(), worst);
      weights += weight;
    }
    return sum / weights;
  }

  private Optional<List<Integer>> anyPoint() {
    if (isListed) {
      return untried.isEmpty()
          ? Optional.empty()
          : Optional.of(untried.get(random.nextInt(untried.size())));
    }
    return Stream.generate(
            () ->
                IntStream.range(0, space.dimensions().size())
                    .mapToObj(axis -> random.nextInt(lengthOf(axis)))
                    .toList())
        .limit(MOST_DRAWS)
        .filter(this::isOpen)
        .findFirst();
  }

  private boolean isOpen(List<Integer> point) {
    return !taken.contains(point) && isAllowed(point);
  }

  private boolean isAllowed(List<Integer> point) {
    return space.allowed().test(space.settingsAt(point));
  }

  private int lengthOf(int axis) {
    return space.dimensions().get(axis).values().size();
  }
}
