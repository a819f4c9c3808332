package dev.kiln.project;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;

/**
 * Keeps what a search of the disk found for a moment, so that typing does not repeat it. A search
 * that was slow is repeated in the background, and the old answer serves until it ends.
 */
final class RecentAnswers<K, V> {
  private static final long LIFETIME_NANOS = Duration.ofSeconds(2).toNanos();
  private static final long SLOW_NANOS = Duration.ofMillis(5).toNanos();
  private static final int MOST_ANSWERS = 64;

  private record Answer<V>(V value, long time, long cost) {
    static <V> Answer<V> of(Supplier<V> search) {
      long start = System.nanoTime();
      V value = search.get();
      long end = System.nanoTime();
      return new Answer<>(value, end, end - start);
    }

    /** Searching takes a small share of the time however large the project is. */
    boolean isStale() {
      return System.nanoTime() - time > Math.max(LIFETIME_NANOS, 20 * cost);
    }
  }

  private final Map<K, Answer<V>> answers = new ConcurrentHashMap<>();

  V get(K question, Supplier<V> search) {
    Answer<V> known = answers.get(question);
    if (known == null || (known.isStale() && known.cost < SLOW_NANOS)) {
      if (answers.size() >= MOST_ANSWERS) {
        clear();
      }
      Answer<V> answer = Answer.of(search);
      answers.put(question, answer);
      return answer.value;
    }
    if (known.isStale()) {
      Answer<V> extended = new Answer<>(known.value, System.nanoTime(), known.cost);
      if (answers.replace(question, known, extended)) {
        ForkJoinPool.commonPool()
            .execute(() -> answers.replace(question, extended, Answer.of(search)));
      }
    }
    return known.value;
  }

  void clear() {
    answers.clear();
  }
}
