package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.parallel.Term.Kind;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.List;

/**
 * What each builtin means to the analysis of work-items. Most just compute from their arguments.
 */
final class BuiltinEffects {
  private final Machine machine;
  private final Memory memory;

  BuiltinEffects(Machine machine, Memory memory) {
    this.machine = machine;
    this.memory = memory;
  }

  static boolean synchronises(String name) {
    return name.endsWith("barrier")
        || name.startsWith("work_group_")
        || name.startsWith("async_")
        || name.equals("wait_group_events");
  }

  Term call(Expr.BuiltinCall call, List<Term> arguments) {
    String name = call.name();
    if (name.startsWith("get_") && call.type().isInteger() && !name.startsWith("get_image")) {
      return geometry(name, arguments);
    } else if (synchronises(name)) {
      return synchronise(call, arguments);
    } else if (name.startsWith("atom") && !arguments.isEmpty()) {
      return atomic(call, arguments);
    } else if (name.startsWith("vload") || name.startsWith("vstore")) {
      return transfer(call, arguments);
    } else if (name.contains("sub_group")) {
      return Terms.UNSURE;
    } else if (call.type().isInteger()
        && call.arguments().stream().allMatch(a -> a.type().isInteger())) {
      return ofIntegers(name, arguments);
    } else if (call.type().bare() instanceof VectorType vector && name.startsWith("convert_")) {
      return Evaluator.byLane(
          vector, lane -> Terms.opaque(4, 0, List.of(Terms.part(arguments.get(0), lane))));
    }
    return Terms.opaque(name.hashCode(), 0, arguments);
  }

  private Term geometry(String name, List<Term> arguments) {
    Kind kind =
        switch (name) {
          case "get_local_id", "get_local_linear_id" -> Kind.LOCAL_ID;
          case "get_global_id", "get_global_linear_id" -> Kind.GLOBAL_ID;
          case "get_group_id" -> Kind.GROUP_ID;
          case "get_local_size", "get_enqueued_local_size" -> Kind.LOCAL_SIZE;
          case "get_global_size" -> Kind.GLOBAL_SIZE;
          default -> Kind.OPAQUE;
        };
    Term dimension = arguments.isEmpty() ? Terms.FALSE : arguments.get(0);
    if (kind == Kind.OPAQUE
        || !dimension.isConstant()
        || dimension.number() < 0
        || dimension.number() > 2) {
      boolean isId = name.endsWith("_id") && kind != Kind.GROUP_ID && kind != Kind.OPAQUE;
      int traits =
          isId || (name.startsWith("get_sub_group") && name.endsWith("_id"))
              ? Term.VARIES | Term.UNSURE
              : 0;
      return name.equals("get_global_offset")
          ? Terms.FALSE
          : Terms.opaque(name.hashCode(), traits, arguments);
    }
    List<Long> required = machine.function.requiredGroupSize();
    boolean isFlat =
        !required.isEmpty() && !arguments.isEmpty() && required.get((int) dimension.number()) == 1;
    if (isFlat && kind == Kind.LOCAL_ID) {
      return Terms.FALSE;
    }
    return Terms.geometry(
        isFlat && kind == Kind.GLOBAL_ID ? Kind.GROUP_ID : kind, dimension.number());
  }

  private Term synchronise(Expr.BuiltinCall call, List<Term> arguments) {
    String name = call.name();
    if (name.startsWith("sub_group")) {
      machine.steps.add(new Step(Effect.ANYTHING, call, null, 0));
      return Terms.UNSURE;
    }
    Effect.Kind kind = Effect.Kind.COLLECTIVE;
    if (name.endsWith("barrier")) {
      kind = Effect.Kind.BARRIER;
    } else if (name.startsWith("async_")) {
      kind = Effect.Kind.COPY;
    } else if (name.equals("wait_group_events")) {
      kind = Effect.Kind.WAIT;
    }
    machine.add(kind, name, AddressSpace.NONE, arguments.get(0), 0, call);
    return name.contains("_scan_")
        ? Terms.opaque(call.first(), Term.VARIES | Term.UNSURE, List.of())
        : Terms.uniform(name.hashCode());
  }

  private Term atomic(Expr.BuiltinCall call, List<Term> arguments) {
    Expr pointer = call.arguments().get(0);
    if (!(pointer.asWritten().type().bare() instanceof PointerType
        || pointer.asWritten().type().bare() instanceof ArrayType)) {
      return Terms.UNSURE;
    }
    Term address = arguments.get(0);
    Type object = pointeeOf(pointer);
    AddressSpace space = Effect.spaceOf(address, object.addressSpace());
    boolean isPlain =
        call.name().startsWith("atomic_load")
            || call.name().startsWith("atomic_store")
            || call.name().equals("atomic_init");
    if (isPlain) {
      return Terms.UNSURE;
    }
    machine.add(
        Effect.Kind.ATOMIC,
        Memory.nameOf(pointer),
        space,
        address,
        machine.layout.sizeOf(object),
        call);
    return Terms.opaque(call.first(), Term.VARIES | Term.UNSURE, List.of());
  }

  private Term transfer(Expr.BuiltinCall call, List<Term> arguments) {
    int last = arguments.size() - 1;
    Expr pointer = call.arguments().get(last);
    boolean isLoad = call.name().startsWith("vload");
    Type data = isLoad ? call.type() : call.arguments().get(0).type();
    Type element = pointeeOf(pointer);
    long bytes =
        machine.layout.sizeOf(element)
            * (data.bare() instanceof VectorType vector ? vector.length() : 1);
    Term address = Terms.offset(arguments.get(last), arguments.get(last - 1), bytes);
    if (isLoad) {
      return memory.load(address, element.addressSpace(), bytes, pointer, call);
    }
    memory.store(address, element.addressSpace(), bytes, arguments.get(0), pointer, call);
    return Terms.UNSURE;
  }

  private static Type pointeeOf(Expr pointer) {
    return pointer.type().bare() instanceof PointerType type ? type.pointee() : ErrorType.INSTANCE;
  }

  private static Term ofIntegers(String name, List<Term> a) {
    return switch (name) {
      case "min" -> smaller(a.get(0), a.get(1));
      case "max" -> larger(a.get(0), a.get(1));
      case "clamp" -> smaller(larger(a.get(0), a.get(1)), a.get(2));
      case "mul24" -> Terms.binary(BinaryOperator.MULTIPLY, a.get(0), a.get(1), false);
      case "mad24" -> Terms.binary(BinaryOperator.ADD, ofIntegers("mul24", a), a.get(2), false);
      case "select" -> Terms.select(a.get(2), a.get(1), a.get(0));
      case "convert_int", "convert_uint", "as_int", "as_uint", "__builtin_expect" -> a.get(0);
      default -> Terms.opaque(name.hashCode(), 0, a);
    };
  }

  private static Term smaller(Term first, Term second) {
    return Terms.select(Terms.binary(BinaryOperator.LESS, first, second, false), first, second);
  }

  private static Term larger(Term first, Term second) {
    return Terms.select(Terms.binary(BinaryOperator.LESS, first, second, false), second, first);
  }
}
