package dev.kiln.device.plan;

import java.util.List;

/**
 * One {@code clEnqueueNDRangeKernel}.
 *
 * @param local empty for the size that {@code reqd_work_group_size} sets, else the driver's choice
 * @param offset empty for none
 */
public record Launch(
    String kernel,
    List<Long> global,
    List<Long> local,
    List<Long> offset,
    List<Argument> arguments) {}
