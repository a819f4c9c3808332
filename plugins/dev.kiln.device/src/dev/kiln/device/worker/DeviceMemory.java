package dev.kiln.device.worker;

import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Shape;
import dev.kiln.device.protocol.FileRanges;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jocl.CL;
import org.jocl.cl_buffer_region;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** A plan's buffer or image on the device. */
final class DeviceMemory {
  private final Session session;
  private final Transfers transfers;
  private final Memory memory;
  private final @Nullable GuardZones guards;

  /** The whole allocation. */
  private final cl_mem storage;

  /**
   * What kernels get: the storage, the part of it between the guards, or an image that views it.
   */
  private final cl_mem handle;

  DeviceMemory(Session session, Transfers transfers, Memory memory, int index) {
    this.session = session;
    this.transfers = transfers;
    this.memory = memory;
    long bytes = memory.shape().bytes();
    if (memory.shape() instanceof Shape.Image image) {
      guards = null;
      session.spares.release();
      cl_mem backing = image.kind() == Shape.ImageKind.IMAGE_1D_BUFFER ? createBuffer(bytes) : null;
      handle = createImage(image, backing);
      storage = backing == null ? handle : backing;
    } else if (session.device.isOclgrind()
        || bytes == 0
        || bytes + 2 * GuardZones.BYTES > session.limits.maxAllocationBytes()) {
      // Oclgrind checks every access itself, and would take one in a guard zone for a good one.
      guards = null;
      storage = createBuffer(bytes);
      handle = storage;
    } else {
      cl_mem padded = createBuffer(bytes + 2 * GuardZones.BYTES);
      storage = padded;
      guards = new GuardZones(session, padded, bytes, index);
      handle =
          create(
              status ->
                  CL.clCreateSubBuffer(
                      padded,
                      0,
                      CL.CL_BUFFER_CREATE_TYPE_REGION,
                      new cl_buffer_region(GuardZones.BYTES, bytes),
                      status));
    }
  }

  cl_mem handle() {
    return handle;
  }

  /** Puts the starting contents in, and gives the time that counts as upload. */
  long fill() throws IOException {
    boolean isPoison = memory.contents() instanceof Contents.Poison;
    if (isPoison && session.device.isOclgrind()) {
      return 0;
    }
    try (StartingBytes starting = StartingBytes.of(memory)) {
      long nanos = transfer(Transfers.Direction.TO_DEVICE, starting);
      return isPoison ? 0 : nanos;
    }
  }

  /** Whether it was given data, and kernels have changed that. */
  boolean hasLostItsData() throws IOException {
    if (memory.contents() instanceof Contents.Poison) {
      return false;
    }
    AtomicBoolean differs = new AtomicBoolean();
    try (StartingBytes starting = StartingBytes.of(memory)) {
      transfer(
          Transfers.Direction.FROM_DEVICE,
          (chunk, position) -> {
            if (!differs.get() && !starting.match(chunk, position)) {
              differs.set(true);
            }
          });
    }
    return differs.get();
  }

  /** Writes the output file if one is wanted, and gives the time of the download. */
  long save() throws IOException {
    FilePosition output = memory.output();
    if (output == null) {
      return 0;
    }
    try (FileChannel file =
        FileChannel.open(output.file(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      return transfer(
          Transfers.Direction.FROM_DEVICE,
          (chunk, position) -> FileRanges.write(file, output.offset() + position, chunk));
    }
  }

  /** The offset of the nearest write outside the buffer so far, if there was one. */
  OptionalLong strayWrite() {
    return guards == null ? OptionalLong.empty() : guards.nearestWrite();
  }

  void release() {
    CL.clReleaseMemObject(handle);
    if (guards != null) {
      session.spares.keep(storage, memory.shape().bytes() + 2 * GuardZones.BYTES);
    } else if (storage != handle) {
      CL.clReleaseMemObject(storage);
    }
  }

  private long transfer(Transfers.Direction direction, Transfers.Chunks chunks) throws IOException {
    String action = "Copying '" + memory.name() + "'";
    return memory.shape() instanceof Shape.Image image
        ? transfers.image(handle, image, direction, chunks, action)
        : transfers.buffer(
            storage,
            guards == null ? 0 : GuardZones.BYTES,
            memory.shape().bytes(),
            direction,
            chunks,
            action);
  }

  private cl_mem createBuffer(long bytes) {
    return session
        .spares
        .take(bytes)
        .orElseGet(
            () ->
                create(
                    status ->
                        CL.clCreateBuffer(
                            session.context, CL.CL_MEM_READ_WRITE, bytes, null, status)));
  }

  private cl_mem createImage(Shape.Image image, @Nullable cl_mem backing) {
    cl_image_format format = new cl_image_format();
    format.image_channel_order = image.channelOrder();
    format.image_channel_data_type = image.channelType();
    cl_image_desc description = new cl_image_desc();
    description.image_type =
        switch (image.kind()) {
          case IMAGE_1D -> CL.CL_MEM_OBJECT_IMAGE1D;
          case IMAGE_1D_ARRAY -> CL.CL_MEM_OBJECT_IMAGE1D_ARRAY;
          case IMAGE_1D_BUFFER -> CL.CL_MEM_OBJECT_IMAGE1D_BUFFER;
          case IMAGE_2D -> CL.CL_MEM_OBJECT_IMAGE2D;
          case IMAGE_2D_ARRAY -> CL.CL_MEM_OBJECT_IMAGE2D_ARRAY;
          case IMAGE_3D -> CL.CL_MEM_OBJECT_IMAGE3D;
        };
    description.image_width = image.width();
    description.image_height = image.height();
    description.image_depth = image.depth();
    description.image_array_size = image.layers();
    description.buffer = backing;
    return create(
        status -> {
          cl_mem created =
              CL.clCreateImage(
                  session.context, CL.CL_MEM_READ_WRITE, format, description, null, status);
          // Devices have some formats, such as sRGB, for reading only.
          return status[0] == CL.CL_IMAGE_FORMAT_NOT_SUPPORTED
              ? CL.clCreateImage(
                  session.context, CL.CL_MEM_READ_ONLY, format, description, null, status)
              : created;
        });
  }

  private cl_mem create(Function<int[], cl_mem> call) {
    int[] status = new int[1];
    cl_mem created = call.apply(status);
    if (status[0] != CL.CL_SUCCESS) {
      throw new ClException(
          status[0],
          "Allocating '" + memory.name() + "'",
          Explanations.refusedMemory(status[0], memory.shape(), session.limits));
    }
    return created;
  }
}
