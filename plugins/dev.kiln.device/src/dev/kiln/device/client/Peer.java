package dev.kiln.device.client;

import dev.kiln.device.protocol.Frames;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A child process that speaks the protocol. Threads of its own do the reading and writing, so no
 * caller can get stuck.
 */
public final class Peer {
  private static final long TICK_MILLIS = 25;

  private final Process process;

  /** Bounded, so that bulk data waits in the peer and not in our heap. */
  private final BlockingQueue<Message> inbox = new ArrayBlockingQueue<>(16);

  private final BlockingQueue<Message> outbox = new LinkedBlockingQueue<>();
  private final Thread reader;
  private volatile boolean ended;

  /**
   * Requests go to the process's standard input, once {@code handshake} has given the stream of its
   * answers.
   */
  public Peer(Process process, Callable<InputStream> handshake) {
    this.process = process;
    reader = Threads.start("Kiln device reader", () -> read(handshake));
  }

  public void send(Message message) {
    outbox.add(message);
  }

  /** How many messages wait to be written. */
  public int backlog() {
    return outbox.size();
  }

  /** The next message, or null after a short wait or if this thread is interrupted. */
  public @Nullable Message poll() {
    try {
      return ended && inbox.isEmpty()
          ? new Message.Ended()
          : inbox.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  public boolean isAlive() {
    return !ended && process.isAlive();
  }

  /** Gives a process that is ending a moment to do so, and tells whether it has. */
  public boolean awaitExit(Duration patience) {
    return process
        .onExit()
        .thenApply(gone -> true)
        .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Kills the process and what it started. What they printed can still be read. */
  public void kill() {
    List<ProcessHandle> children = process.isAlive() ? process.descendants().toList() : List.of();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    reader.interrupt();
  }

  private void read(Callable<InputStream> handshake) {
    try (InputStream answers = handshake.call()) {
      Threads.start("Kiln device writer", this::write);
      for (Message next = Frames.read(answers);
          !(next instanceof Message.Ended);
          next = Frames.read(answers)) {
        inbox.put(next);
      }
    } catch (Exception unstartedOrKilled) {
      inbox.clear();
    } finally {
      ended = true;
      outbox.add(new Message.Ended());
    }
  }

  private void write() {
    try (OutputStream requests = process.getOutputStream()) {
      for (Message next = outbox.take(); !(next instanceof Message.Ended); next = outbox.take()) {
        Frames.write(requests, next);
      }
    } catch (IOException | InterruptedException gone) {
      outbox.clear();
    }
  }
}
