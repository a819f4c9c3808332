package dev.kiln.device.worker;

import dev.kiln.device.Device;
import dev.kiln.device.plan.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_event;
import org.jocl.cl_mem;

/**
 * Moves data of any size to and from the device, in chunks, since a {@code ByteBuffer} holds under
 * 2 GiB. A CPU's buffers are mapped, so files are read straight into them and written straight from
 * them, on all cores. Everything else passes through one staging buffer and is timed by its
 * profiling events.
 */
final class Transfers {
  private static final int MAPPED_BYTES = 1 << 30;
  private static final int CHUNK_BYTES = 16 << 20;

  private static ByteBuffer staging = ByteBuffer.allocateDirect(0);

  private final Session session;

  enum Direction {
    TO_DEVICE,
    FROM_DEVICE
  }

  /**
   * Fills or consumes the part of the data that starts at {@code position}. It is called from
   * several threads.
   */
  interface Chunks {
    void handle(ByteBuffer chunk, long position) throws IOException;
  }

  Transfers(Session session) {
    this.session = session;
  }

  /** Gives the time taken in nanoseconds. */
  long buffer(
      cl_mem buffer, long offset, long bytes, Direction direction, Chunks chunks, String action)
      throws IOException {
    if (session.device.kind() == Device.Kind.CPU) {
      return mapped(buffer, offset, bytes, direction, chunks, action);
    }
    long nanos = 0;
    for (long position = 0; position < bytes; position += CHUNK_BYTES) {
      long start = offset + position;
      int size = (int) Math.min(CHUNK_BYTES, bytes - position);
      nanos +=
          staged(
              position,
              size,
              direction,
              chunks,
              action,
              (data, event) ->
                  direction == Direction.TO_DEVICE
                      ? CL.clEnqueueWriteBuffer(
                          session.queue, buffer, true, start, size, data, 0, null, event)
                      : CL.clEnqueueReadBuffer(
                          session.queue, buffer, true, start, size, data, 0, null, event));
    }
    return nanos;
  }

  /** Gives the time taken in nanoseconds. */
  long image(cl_mem handle, Shape.Image image, Direction direction, Chunks chunks, String action)
      throws IOException {
    long width = image.width();
    long rows = image.kind() == Shape.ImageKind.IMAGE_1D_ARRAY ? image.layers() : image.height();
    long total = image.bytes() / image.pixelBytes();
    long room = CHUNK_BYTES / image.pixelBytes();
    long nanos = 0;
    for (long pixel = 0; pixel < total; ) {
      long[] origin = {pixel % width, pixel / width % rows, pixel / width / rows};
      // As many whole slices as fit; else whole rows of one slice; else part of one row.
      long[] region = {
        Math.min(room, width - origin[0]),
        Math.max(1, Math.min(room / width, rows - origin[1])),
        Math.max(1, Math.min(room, total - pixel) / (width * rows))
      };
      long count = region[0] * region[1] * region[2];
      nanos +=
          staged(
              pixel * image.pixelBytes(),
              (int) (count * image.pixelBytes()),
              direction,
              chunks,
              action,
              (data, event) ->
                  direction == Direction.TO_DEVICE
                      ? CL.clEnqueueWriteImage(
                          session.queue, handle, true, origin, region, 0, 0, data, 0, null, event)
                      : CL.clEnqueueReadImage(
                          session.queue, handle, true, origin, region, 0, 0, data, 0, null, event));
      pixel += count;
    }
    return nanos;
  }

  private interface Copy {
    int enqueue(Pointer data, cl_event event);
  }

  private long staged(
      long position, int size, Direction direction, Chunks chunks, String action, Copy copy)
      throws IOException {
    ByteBuffer data = stagingOf(size);
    if (direction == Direction.TO_DEVICE) {
      chunks.handle(data.slice(0, size), position);
    }
    cl_event event = new cl_event();
    ClException.check(copy.enqueue(Pointer.to(data), event), action);
    long nanos = session.await(event, action);
    if (direction == Direction.FROM_DEVICE) {
      chunks.handle(data.slice(0, size), position);
    }
    return nanos;
  }

  private static ByteBuffer stagingOf(int size) {
    if (staging.capacity() < size) {
      staging = ByteBuffer.allocateDirect(Math.min(CHUNK_BYTES, 2 * size));
    }
    return staging;
  }

  private long mapped(
      cl_mem buffer, long offset, long bytes, Direction direction, Chunks chunks, String action)
      throws IOException {
    long nanos = 0;
    long flags = direction == Direction.TO_DEVICE ? CL.CL_MAP_WRITE : CL.CL_MAP_READ;
    for (long position = 0; position < bytes; position += MAPPED_BYTES) {
      long start = position;
      int size = (int) Math.min(MAPPED_BYTES, bytes - position);
      ByteBuffer window =
          ClException.create(
              action,
              status ->
                  CL.clEnqueueMapBuffer(
                      session.queue,
                      buffer,
                      true,
                      flags,
                      offset + start,
                      size,
                      0,
                      null,
                      null,
                      status));
      // Mapping moves nothing on a CPU, so this is all of the copy.
      long begun = System.nanoTime();
      try {
        if (size <= CHUNK_BYTES) {
          chunks.handle(window.slice(0, size), start);
        } else {
          inParallel(window, start, chunks);
        }
        nanos += System.nanoTime() - begun;
      } finally {
        CL.clEnqueueUnmapMemObject(session.queue, buffer, window, 0, null, null);
      }
    }
    ClException.check(CL.clFinish(session.queue), action);
    return nanos;
  }

  private static void inParallel(ByteBuffer window, long position, Chunks chunks)
      throws IOException {
    // Failures are collected, not thrown, so that no thread is still at work when the window is
    // unmapped.
    AtomicReference<IOException> failure = new AtomicReference<>();
    IntStream.range(0, (window.capacity() + CHUNK_BYTES - 1) / CHUNK_BYTES)
        .parallel()
        .forEach(
            index -> {
              int start = index * CHUNK_BYTES;
              try {
                chunks.handle(
                    window.slice(start, Math.min(CHUNK_BYTES, window.capacity() - start)),
                    position + start);
              } catch (IOException e) {
                failure.set(e);
              }
            });
    if (failure.get() != null) {
      throw failure.get();
    }
  }
}
