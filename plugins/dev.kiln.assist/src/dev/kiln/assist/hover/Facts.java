package dev.kiln.assist.hover;

import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import org.jspecify.annotations.Nullable;

/** Words for values and layouts. */
final class Facts {
  private Facts() {}

  /** Empty if the value is not known. */
  static String value(@Nullable Constant constant, Type type) {
    if (constant instanceof Constant.Floating real) {
      boolean isDouble = type.arithmetic() == ScalarType.DOUBLE;
      return "Value: "
          + (isDouble ? Double.toString(real.value()) : Float.toString((float) real.value()));
    }
    if (constant instanceof Constant.Integral whole) {
      ScalarType scalar = type.arithmetic();
      long value = whole.value();
      if (value < 0 && (scalar == null || !scalar.isUnsigned())) {
        return "Value: " + value;
      }
      boolean isDigit = value >= 0 && value < 10;
      return "Value: "
          + Long.toUnsignedString(value)
          + (isDigit ? "" : " (0x" + Long.toHexString(value) + ")");
    }
    return "";
  }

  /** Empty for a type whose size a kernel cannot rely on. */
  static String layout(Type type, TypeLayout layout) {
    Type element = Types.innermostElement(type).bare();
    boolean isOpaque =
        element instanceof ImageType
            || element instanceof OpaqueType
            || element instanceof PipeType
            || element instanceof BlockType
            || element instanceof FunctionType;
    if (isOpaque || element.isError() || element.isVoid() || !Types.isComplete(type)) {
      return "";
    }
    return "Size " + bytes(layout.sizeOf(type)) + ", alignment " + layout.alignmentOf(type);
  }

  static String layout(Field field, TypeLayout layout) {
    if (field.type().isError() || !field.owner().isComplete()) {
      return "";
    }
    return "Offset "
        + layout.offsetOf(field)
        + " in "
        + field.owner().name()
        + ", size "
        + bytes(layout.sizeOf(field.type()))
        + ", alignment "
        + layout.alignmentOf(field);
  }

  private static String bytes(long count) {
    return count == 1 ? "1 byte" : count + " bytes";
  }
}
