package dev.kiln.run.lowering;

import dev.kiln.device.plan.Shape;
import dev.kiln.project.runfile.Run;
import dev.kiln.run.data.DataArray;
import java.util.List;

/**
 * A buffer or an image as it stands before the first step.
 *
 * @param dependencies the values of the names that its data mentions
 */
public record Input(Run.Memory memory, Shape shape, DataArray array, List<String> dependencies) {}
