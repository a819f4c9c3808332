package dev.kiln.device;

import java.util.List;

/**
 * What a driver tells of a built kernel.
 *
 * @param workGroupLimit a hint only: NVIDIA's driver runs larger groups than it reports
 * @param requiredSize the three sizes of {@code reqd_work_group_size}, or empty
 * @param preferredMultiple the warp or wavefront size
 */
public record KernelInfo(
    String name,
    int argumentCount,
    long workGroupLimit,
    List<Long> requiredSize,
    long preferredMultiple,
    long localMemoryBytes,
    long privateMemoryBytes) {}
