package dev.kiln.project;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps what a search of the disk found for a moment, so that typing does not repeat it. */
final class RecentAnswers<K, V> {
  private static final long LIFETIME_NANOS = Duration.ofSeconds(2).toNanos();

  private record Answer<V>(V value, long time) {
    boolean isStale() {
      return System.nanoTime() - time > LIFETIME_NANOS;
    }
  }

  private final Map<K, Answer<V>> answers = new ConcurrentHashMap<>();

  V get(K question, Supplier<V> search) {
    Answer<V> answer = answers.get(question);
    if (answer == null || answer.isStale()) {
      answers.values().removeIf(Answer::isStale);
      answer = new Answer<>(search.get(), System.nanoTime());
      answers.put(question, answer);
    }
    return answer.value;
  }

  void clear() {
    answers.clear();
  }
}
