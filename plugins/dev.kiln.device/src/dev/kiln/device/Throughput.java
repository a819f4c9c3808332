package dev.kiln.device;

/**
 * What a device reached in a short measurement. Rates are per second.
 *
 * @param memoryBytes read and written by a kernel that copies global memory
 * @param doubleFlops 0 without double precision
 */
public record Throughput(
    double memoryBytes, double uploadBytes, double singleFlops, double doubleFlops) {}
