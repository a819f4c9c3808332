package dev.kiln.device;

import java.util.List;

/** What a device can hold and launch. Image sizes are in pixels, and 0 without image support. */
public record DeviceLimits(
    int addressBits,
    boolean littleEndian,
    boolean embeddedProfile,
    int computeUnits,
    long maxWorkGroupSize,
    List<Long> maxWorkItemSizes,
    long globalMemoryBytes,
    long maxAllocationBytes,
    long localMemoryBytes,
    long constantMemoryBytes,
    int maxConstantArguments,
    long maxParameterBytes,
    boolean imageSupport,
    long maxImage2dWidth,
    long maxImage2dHeight,
    long maxImage3dWidth,
    long maxImage3dHeight,
    long maxImage3dDepth,
    long maxImageLayers) {}
