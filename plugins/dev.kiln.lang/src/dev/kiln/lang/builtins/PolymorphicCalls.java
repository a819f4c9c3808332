package dev.kiln.lang.builtins;

import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rules of builtins whose parameters no list of overloads can describe. */
final class PolymorphicCalls {
  private final Signature signature;
  private final List<Argument> arguments;

  private PolymorphicCalls(Signature signature, List<Argument> arguments) {
    this.signature = signature;
    this.arguments = arguments;
  }

  /** Gives the open parameters their arguments' types, if those keep the builtin's rules. */
  static Resolution complete(Signature signature, List<Argument> arguments, TypeLayout layout) {
    PolymorphicCalls call = new PolymorphicCalls(signature, arguments);
    List<Type> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).isError()) {
        parameters.set(i, arguments.get(i).type());
        String fault = parameters.get(i).isError() ? null : call.faultOf(i, layout);
        if (fault != null) {
          String id = signature.name().startsWith("as_") ? "as-type-size" : "builtin-argument";
          return new Resolution.Rejected(id, "'" + signature.name() + "' " + fault);
        }
      } else if (signature.name().equals("enqueue_kernel") && !call.fitsEvents(i)) {
        return new Resolution.Rejected(
            "builtin-argument",
            "'enqueue_kernel' needs a pointer to 'clk_event_t', or NULL, for '"
                + signature.parameterNames().get(i)
                + "'");
      }
    }
    FunctionType type = new FunctionType(call.result(), parameters, signature.type().isVariadic());
    return new Resolution.Found(new Signature(signature.name(), type, signature.parameterNames()));
  }

  /**
   * An open parameter takes anything, so the forms of {@code enqueue_kernel} are told apart by
   * where the block stands.
   */
  static List<Signature> narrowByBlock(List<Signature> candidates, List<Argument> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).type().bare() instanceof BlockType) {
        int place = i;
        List<Signature> fitting =
            candidates.stream()
                .filter(form -> form.parameterNames().indexOf("block") == place)
                .toList();
        return fitting.isEmpty() ? candidates : fitting;
      }
    }
    return candidates;
  }

  private Type result() {
    if (signature.result().isError() && argument(0) instanceof PointerType pointer) {
      String space = signature.name().substring("to_".length()).toUpperCase(Locale.ROOT);
      return PointerType.to(pointer.pointee(), AddressSpace.valueOf(space));
    }
    return signature.result();
  }

  private Type argument(int index) {
    return arguments.get(index).type().bare();
  }

  private @Nullable String faultOf(int index, TypeLayout layout) {
    Type given = argument(index);
    if (signature.name().startsWith("as_")) {
      long from = layout.sizeOf(given);
      long to = layout.sizeOf(signature.result());
      return from == to && !given.isVoid()
          ? null
          : "reinterprets bits, so it needs a value of %d bytes, but '%s' has %d"
              .formatted(to, given.spelling(), from);
    }
    return switch (signature.parameterNames().get(index)) {
      case "pointer" ->
          given instanceof PointerType pointer && pointer.pointeeSpace() != AddressSpace.CONSTANT
              ? null
              : "needs a pointer that is not to constant memory";
      case "pipe" -> faultOfPipe(given);
      case "packet" -> faultOfPacket(given);
      case "block" -> faultOfBlock(given, arguments.size() - index - 1);
      default -> null;
    };
  }

  /** Elsewhere a pointer to another type is only a warning. */
  private boolean fitsEvents(int index) {
    return !pointsToEvents(signature.parameters().get(index))
        || arguments.get(index).isNull()
        || pointsToEvents(argument(index));
  }

  private static boolean pointsToEvents(Type type) {
    return type.bare() instanceof PointerType pointer
        && pointer.pointee().bare() == OpaqueType.CLK_EVENT;
  }

  private @Nullable String faultOfPipe(Type given) {
    if (!(given instanceof PipeType pipe)) {
      return "needs a pipe as its first argument";
    }
    Access wanted = signature.name().contains("read_") ? Access.READ_ONLY : Access.WRITE_ONLY;
    return signature.name().startsWith("get_") || pipe.access() == wanted
        ? null
        : "needs a " + wanted.spelling() + " pipe";
  }

  private @Nullable String faultOfPacket(Type given) {
    if (!(argument(0) instanceof PipeType pipe)
        || (given instanceof PointerType pointer && Types.same(pointer.pointee(), pipe.packet()))) {
      return null;
    }
    return "needs a pointer to the pipe's packet type, '" + pipe.packet().spelling() + "'";
  }

  private @Nullable String faultOfBlock(Type given, int sizes) {
    if (!(given instanceof BlockType block)) {
      return "needs a block, not '" + given.spelling() + "'";
    }
    List<Type> parameters = block.function().parameters();
    for (Type parameter : parameters) {
      if (!(parameter.bare() instanceof PointerType pointer
          && pointer.pointeeSpace() == AddressSpace.LOCAL
          && pointer.pointee().isVoid())) {
        return "needs a block whose parameters are all 'local void *'";
      }
    }
    boolean areSizes =
        arguments.subList(arguments.size() - sizes, arguments.size()).stream()
            .allMatch(size -> size.type().isInteger());
    return !signature.type().isVariadic() || (parameters.size() == sizes && areSizes)
        ? null
        : "needs one integer size after the block for each of the block's parameters";
  }
}
