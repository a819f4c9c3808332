package dev.kiln.device.client;

import dev.kiln.device.protocol.Threads;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Keeps idle processes warm for a while, and knows the busy ones so that all can be ended. */
public final class Pool<T extends Pool.Member> {
  private static final Duration IDLE_LIFE = Duration.ofMinutes(5);
  private static final int MOST_IDLE = Math.max(8, Runtime.getRuntime().availableProcessors());

  /** The most recently used first. */
  private final Deque<Idle<T>> idle = new ArrayDeque<>();

  private final Set<T> all = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public interface Member {
    boolean isAlive();

    void close();
  }

  private record Idle<T>(T member, long sinceNanos) {}

  public Pool() {
    Threads.repeat(
        "Kiln idle workers",
        Duration.ofSeconds(30),
        () -> {
          retire(
              entry ->
                  !entry.member.isAlive()
                      || System.nanoTime() - entry.sinceNanos > IDLE_LIFE.toNanos());
          return !closed;
        });
  }

  /** Takes the most recently used idle member that suits. */
  public synchronized Optional<T> take(Predicate<T> suits) {
    Optional<Idle<T>> found =
        idle.stream()
            .filter(entry -> entry.member.isAlive() && suits.test(entry.member))
            .findFirst();
    found.ifPresent(entry -> idle.removeIf(other -> other == entry));
    return found.map(Idle::member);
  }

  /** Counts a new member as busy. */
  public T adopt(T member) {
    all.add(member);
    if (closed) {
      end(member);
    }
    return member;
  }

  /** Takes a busy member back, to keep or to end. */
  public void release(T member, boolean keep) {
    if (!keep) {
      end(member);
      return;
    }
    Idle<T> oldest;
    synchronized (this) {
      idle.addFirst(new Idle<>(member, System.nanoTime()));
      oldest = idle.size() > MOST_IDLE ? idle.removeLast() : null;
    }
    if (oldest != null) {
      end(oldest.member);
    }
  }

  public void endIdle() {
    retire(entry -> true);
  }

  public boolean isClosed() {
    return closed;
  }

  public void close() {
    closed = true;
    all.forEach(this::end);
  }

  private void retire(Predicate<Idle<T>> due) {
    List<Idle<T>> retired;
    synchronized (this) {
      retired = idle.stream().filter(due).toList();
      idle.removeAll(retired);
    }
    retired.forEach(entry -> end(entry.member));
  }

  private void end(T member) {
    member.close();
    all.remove(member);
  }
}
