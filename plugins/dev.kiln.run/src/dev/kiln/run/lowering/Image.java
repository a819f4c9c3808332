package dev.kiln.run.lowering;

import dev.kiln.device.plan.Shape;
import dev.kiln.device.plan.Shape.ImageKind;
import dev.kiln.lang.types.ImageType;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.Run.Memory;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.files.ImageFiles;
import dev.kiln.run.signature.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An image's kind, size and format. The kind comes from the parameters that it is passed to.
 *
 * @param sides one for each dimension of the kind, and then the layers if it has them
 */
record Image(ImageType.Shape kind, List<Long> sides, ImageFormat format) {

  static Image of(
      Memory memory, @Nullable Image like, List<Parameter> uses, Scope scope, DataReader reader) {
    ImageType.Shape kind = kindOf(memory, like, uses);
    int axes = kind.dimensions() + (kind.isArray() ? 1 : 0);
    ImageFormat format = formatOf(memory, like, uses, axes, reader);
    List<Long> sides = new ArrayList<>();
    if (memory.size() != null) {
      memory
          .size()
          .asList()
          .forEach(side -> sides.add(scope.whole(side, "a side", 1, Integer.MAX_VALUE)));
    } else if (like != null) {
      sides.addAll(like.sides);
    } else if (memory.data() instanceof Data.File data) {
      DataArray loaded = reader.load(data.path(), format.pixel(), OptionalLong.empty());
      Extent extent = loaded.extent();
      if (extent == null && axes > 1) {
        throw RunError.at(
            data.path(),
            "missing-key",
            data.path().value() + " has no width and height, so the image needs a 'size'");
      }
      sides.addAll(
          extent == null
              ? List.of(loaded.count())
              : List.of(extent.width(), extent.height(), extent.depth()));
    }
    if (memory.layers() != null) {
      setLayers(
          sides, kind, memory, scope.whole(memory.layers(), "'layers'", 1, Integer.MAX_VALUE));
    }
    while (sides.size() < 3) {
      sides.add(1L);
    }
    Value at = Objects.requireNonNullElse(memory.size(), memory.origin());
    Extent extent = new Extent(sides.get(0), sides.get(1), sides.get(2));
    if (sides.stream().skip(axes).anyMatch(side -> side != 1)) {
      throw RunError.at(
          at,
          "does-not-fit",
          "the image is %s, but an %s has %d dimension%s"
              .formatted(extent, kind.spelling(), axes, axes == 1 ? "" : "s"));
    } else if (extent.width() * extent.height() > Inputs.MAX_COUNT / extent.depth()) {
      throw RunError.at(
          at,
          "over-limit",
          "the image is %s, and the limit is %d pixels".formatted(extent, Inputs.MAX_COUNT));
    }
    return new Image(kind, List.copyOf(sides.subList(0, axes)), format);
  }

  Shape.Image shape() {
    int dimensions = kind.dimensions();
    return new Shape.Image(
        ImageKind.valueOf(kind.name().replace("IMAGE", "IMAGE_").replace("_DEPTH", "")),
        side(0),
        dimensions > 1 ? side(1) : 1,
        dimensions > 2 ? side(2) : 1,
        kind.isArray() ? side(dimensions) : 1,
        format.order().code(),
        format.type().code(),
        format.pixel().bytes());
  }

  DataArray blank(String name) {
    Extent extent = new Extent(side(0), side(1), side(2));
    DataArray pixels = DataReader.poisoned(name, format.pixel(), extent.count());
    return new DataArray(name, pixels.type(), pixels.count(), extent, format, pixels.cells());
  }

  private long side(int axis) {
    return axis < sides.size() ? sides.get(axis) : 1;
  }

  private static void setLayers(
      List<Long> sides, ImageType.Shape kind, Memory memory, long layers) {
    Value at = Objects.requireNonNull(memory.layers());
    int axis = kind.dimensions();
    if (!kind.isArray()) {
      if (layers > 1) {
        throw RunError.atKey(
            at,
            "does-not-fit",
            "the image has %d layers, but is passed as %s".formatted(layers, kind.spelling()));
      }
      return;
    }
    while (sides.size() <= axis) {
      sides.add(1L);
    }
    // A picture holds its layers one below another.
    if (memory.size() == null
        && memory.like() == null
        && sides.get(axis) == 1
        && sides.get(axis - 1) % layers == 0) {
      sides.set(axis - 1, sides.get(axis - 1) / layers);
    } else if (memory.like() == null && sides.get(axis) != 1 && sides.get(axis) != layers) {
      throw RunError.at(
          at,
          "does-not-fit",
          "'layers' is %d, but the image's last size is %d".formatted(layers, sides.get(axis)));
    }
    sides.set(axis, layers);
  }

  private static ImageType.Shape kindOf(Memory memory, @Nullable Image like, List<Parameter> uses) {
    List<ImageType.Shape> kinds =
        uses.stream().flatMap(use -> Stream.ofNullable(use.imageShape())).distinct().toList();
    if (kinds.size() > 1) {
      throw RunError.atKey(
          memory.origin(),
          "does-not-fit",
          "the image is passed as both "
              + kinds.get(0).spelling()
              + " and "
              + kinds.get(1).spelling());
    } else if (!kinds.isEmpty()) {
      return kinds.get(0);
    } else if (like != null) {
      return like.kind;
    }
    return memory.layers() != null ? ImageType.Shape.IMAGE2D_ARRAY : ImageType.Shape.IMAGE3D;
  }

  private static ImageFormat formatOf(
      Memory memory, @Nullable Image like, List<Parameter> uses, int axes, DataReader reader) {
    ImageFormat usual =
        uses.stream()
            .map(Parameter::imageFormat)
            .filter(format -> !format.equals(ImageFormat.DEFAULT))
            .findFirst()
            .orElse(ImageFormat.DEFAULT);
    Value.Text written = memory.format();
    if (written != null) {
      ImageFormat format =
          RunError.blaming(written, "bad-value", () -> ImageFormat.parse(written.value()));
      if (usual.holdsIntegers() && !format.holdsIntegers()) {
        throw RunError.at(
            written,
            "does-not-fit",
            "the kernel takes this image's pixels as integers, which needs a format such as %s, not %s"
                .formatted(usual, format));
      }
      return format;
    } else if (like != null) {
      return usual.holdsIntegers() && !like.format.holdsIntegers() ? usual : like.format;
    }
    return memory.data() instanceof Data.File data
        ? reader.reading(data.path(), path -> ImageFiles.formatOf(path, usual, axes))
        : usual;
  }
}
