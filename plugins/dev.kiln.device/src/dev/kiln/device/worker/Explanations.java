package dev.kiln.device.worker;

import dev.kiln.device.DeviceLimits;
import dev.kiln.device.ErrorCodes;
import dev.kiln.device.KernelInfo;
import dev.kiln.device.Units;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jocl.CL;

/**
 * Says, with the numbers, why something failed. A driver's limits explain its refusal but never
 * replace asking it.
 */
final class Explanations {
  private Explanations() {}

  static String refusedLaunch(
      int status, List<Long> global, List<Long> local, KernelInfo kernel, DeviceLimits limits) {
    boolean aboutSizes =
        status == CL.CL_INVALID_WORK_GROUP_SIZE
            || status == CL.CL_INVALID_WORK_ITEM_SIZE
            || status == CL.CL_OUT_OF_RESOURCES;
    Optional<String> cause =
        aboutSizes && !local.isEmpty()
            ? badLocalSize(global, local, kernel, limits)
            : Optional.empty();
    return cause.orElse(
        ErrorCodes.likelyCause(status)
            + " (global "
            + sizes(global)
            + (local.isEmpty() ? "" : ", local " + sizes(local))
            + ")");
  }

  private static Optional<String> badLocalSize(
      List<Long> global, List<Long> local, KernelInfo kernel, DeviceLimits limits) {
    List<Long> padded = Stream.concat(local.stream(), Stream.of(1L, 1L)).limit(3).toList();
    if (!kernel.requiredSize().isEmpty() && !kernel.requiredSize().equals(padded)) {
      return Optional.of(
          "local "
              + sizes(local)
              + " is not the "
              + sizes(kernel.requiredSize())
              + " that reqd_work_group_size asks for");
    }
    long items = local.stream().reduce(1L, (a, b) -> a * b);
    String group =
        "local "
            + sizes(local)
            + (local.size() > 1 ? " makes " + items + " work-items, which" : "");
    if (items > limits.maxWorkGroupSize()) {
      return Optional.of(
          group + " is over the device's work-group limit of " + limits.maxWorkGroupSize());
    }
    for (int i = 0; i < local.size(); i++) {
      String where = local.size() > 1 ? " in dimension " + i : "";
      if (local.get(i) > limits.maxWorkItemSizes().get(i)) {
        return Optional.of(
            "local "
                + local.get(i)
                + " is over the device's limit of "
                + limits.maxWorkItemSizes().get(i)
                + where);
      }
      if (local.get(i) == 0 || global.get(i) % local.get(i) != 0) {
        return Optional.of(
            "global " + global.get(i) + " is not a multiple of local " + local.get(i) + where);
      }
    }
    return items > kernel.workGroupLimit()
        ? Optional.of(
            group + " is over this kernel's work-group limit of " + kernel.workGroupLimit())
        : Optional.empty();
  }

  static String refusedMemory(int status, Shape shape, DeviceLimits limits) {
    if (shape instanceof Shape.Image && !limits.imageSupport()) {
      return "the device has no image support";
    } else if (shape.bytes() > limits.maxAllocationBytes()) {
      return "it takes "
          + shape.bytes()
          + " bytes, and the device's largest allocation is "
          + limits.maxAllocationBytes();
    } else if (shape instanceof Shape.Image image) {
      String largest =
          image.kind() == Shape.ImageKind.IMAGE_3D
              ? sizes(
                  List.of(
                      limits.maxImage3dWidth(),
                      limits.maxImage3dHeight(),
                      limits.maxImage3dDepth()))
              : sizes(List.of(limits.maxImage2dWidth(), limits.maxImage2dHeight()))
                  + " with "
                  + limits.maxImageLayers()
                  + " layers";
      String detail =
          status == CL.CL_INVALID_IMAGE_SIZE
              ? sizes(List.of(image.width(), image.height(), image.depth() * image.layers()))
                  + " against "
                  + largest
              : CL.stringFor_cl_channel_order(image.channelOrder())
                  + ", "
                  + CL.stringFor_cl_channel_type(image.channelType());
      return ErrorCodes.likelyCause(status) + " (" + detail + ")";
    }
    return ErrorCodes.likelyCause(status)
        + " ("
        + Units.bytes(shape.bytes())
        + " of the device's "
        + Units.bytes(limits.globalMemoryBytes())
        + ")";
  }

  static String strayWrite(Launch launch, Memory buffer, long offset) {
    return "Kernel "
        + launch.kernel()
        + " wrote "
        + (offset < 0 ? "before the start" : "past the end")
        + " of buffer '"
        + buffer.name()
        + "': at byte "
        + offset
        + " of its "
        + buffer.shape().bytes()
        + ".";
  }

  private static String sizes(List<Long> sizes) {
    return sizes.stream().map(String::valueOf).collect(Collectors.joining(" x "));
  }
}
