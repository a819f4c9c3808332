package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places that lvalues name: variables whose terms are followed, and addresses in memory. */
final class Memory {
  /** An lvalue whose subscripts have been worked out. */
  interface Place {
    Term read();

    void write(Term value);

    default Term address() {
      return Terms.UNSURE;
    }
  }

  /** A value that no write changes. */
  private record Fixed(Term read) implements Place {
    @Override
    public void write(Term value) {}
  }

  private record Variable(Values values, Symbol symbol) implements Place {
    @Override
    public Term read() {
      return values.get(symbol);
    }

    @Override
    public void write(Term value) {
      values.set(symbol, value);
    }
  }

  /** A field or a component of a variable; with no slot, several components or an unknown one. */
  private record Part(Place whole, @Nullable Integer slot) implements Place {
    @Override
    public Term read() {
      Term all = whole.read();
      if (slot != null) {
        return Terms.part(all, slot);
      }
      return all.kind() == Term.Kind.OPAQUE ? all : Terms.UNSURE;
    }

    @Override
    public void write(Term value) {
      whole.write(slot == null ? Terms.UNSURE : Terms.with(whole.read(), slot, value));
    }
  }

  private record Stored(Memory memory, Term address, AddressSpace space, long bytes, Expr source)
      implements Place {
    @Override
    public Term read() {
      return memory.load(address, space, bytes, source, source);
    }

    @Override
    public void write(Term value) {
      memory.store(address, space, bytes, value, source, source);
    }
  }

  private final Machine machine;
  private final Evaluator evaluator;
  private final Set<Term> uniformAddressesRead = new HashSet<>();

  Memory(Machine machine, Evaluator evaluator) {
    this.machine = machine;
    this.evaluator = evaluator;
  }

  /** Whether other work-items may see the lvalue. */
  static boolean isShared(Expr lvalue) {
    Expr whole = lvalue.withoutParentheses();
    while (whole instanceof Expr.Swizzle swizzle) {
      whole = swizzle.base().withoutParentheses();
    }
    return isShared(whole.type().addressSpace());
  }

  private static boolean isShared(AddressSpace space) {
    return space == AddressSpace.LOCAL
        || space == AddressSpace.GLOBAL
        || space == AddressSpace.GENERIC;
  }

  Place placeOf(Expr written) {
    Expr lvalue = written.withoutParentheses();
    if (lvalue instanceof Expr.Name name) {
      return placeOf(name);
    } else if (lvalue instanceof Expr.Index index && index.base().type().isPointer()) {
      Term base = evaluator.valueOf(index.base());
      return stored(Terms.offset(base, evaluator.valueOf(index.index()), sizeOf(index)), index);
    } else if (lvalue instanceof Expr.Index index) {
      Place vector = placeOf(index.base());
      Term lane = evaluator.valueOf(index.index());
      return partOf(
          vector, index, lane, sizeOf(index), lane.isConstant() ? (int) lane.number() : null);
    } else if (lvalue instanceof Expr.Unary unary
        && unary.operator() == UnaryOperator.DEREFERENCE) {
      Symbol output =
          unary.operand() instanceof Expr.Name name ? machine.outputs.get(name.symbol()) : null;
      return output != null
          ? new Variable(machine.values, output)
          : stored(evaluator.valueOf(unary.operand()), unary);
    } else if (lvalue instanceof Expr.Member member) {
      Term offset = Terms.constant(machine.layout.offsetOf(member.field()));
      if (member.isArrow()) {
        return stored(Terms.offset(evaluator.valueOf(member.base()), offset, 1), member);
      }
      // A union's fields overlap, and an array's elements can be changed through a pointer.
      boolean isPlain =
          !member.field().owner().isUnion() && !(member.type().bare() instanceof ArrayType);
      return partOf(
          placeOf(member.base()), member, offset, 1, isPlain ? (int) offset.number() : null);
    } else if (lvalue instanceof Expr.Swizzle swizzle) {
      int lane = swizzle.lanes().get(0);
      long size = Objects.requireNonNull(swizzle.type().component()).size();
      return partOf(
          placeOf(swizzle.base()),
          swizzle,
          Terms.constant(lane),
          size,
          swizzle.lanes().size() == 1 ? lane : null);
    }
    return new Fixed(evaluator.valueOf(lvalue));
  }

  private Place placeOf(Expr.Name name) {
    if (Constants.valueOf(name) instanceof Constant.Integral constant) {
      return new Fixed(Terms.constant(constant.value()));
    }
    AddressSpace space = name.type().addressSpace();
    if (isShared(space) || space == AddressSpace.CONSTANT) {
      return stored(
          Terms.object(name.symbol().name(), space == AddressSpace.LOCAL, sizeOf(name)), name);
    }
    boolean isFollowed =
        !machine.assignments.isAddressTaken(name.symbol()) && machine.values.has(name.symbol());
    return isFollowed ? new Variable(machine.values, name.symbol()) : new Fixed(Terms.UNSURE);
  }

  private Place partOf(Place whole, Expr part, Term index, long stride, @Nullable Integer slot) {
    if (whole instanceof Stored stored) {
      long bytes = part instanceof Expr.Swizzle ? stride : sizeOf(part);
      return new Stored(
          this, Terms.offset(stored.address(), index, stride), stored.space(), bytes, part);
    }
    return new Part(whole, slot);
  }

  private Place stored(Term address, Expr lvalue) {
    return new Stored(this, address, lvalue.type().addressSpace(), sizeOf(lvalue), lvalue);
  }

  private long sizeOf(Expr lvalue) {
    return machine.layout.sizeOf(lvalue.type());
  }

  Term load(Term address, AddressSpace declared, long bytes, Expr named, Node place) {
    AddressSpace space = Effect.spaceOf(address, declared);
    if (!isShared(space) && space != AddressSpace.CONSTANT) {
      return Terms.UNSURE;
    } else if (space == AddressSpace.GENERIC && address.object() == null) {
      return Terms.UNSURE;
    }
    if (!address.has(Term.VARIES)) {
      uniformAddressesRead.add(address);
    }
    // Global memory is exchanged only across barriers, so without one its reads do not matter.
    boolean matters = space == AddressSpace.GLOBAL ? machine.synchronises : isShared(space);
    if (matters && !address.has(Term.UNSURE)) {
      machine.add(Effect.Kind.READ, nameOf(named), space, address, bytes, place);
    }
    // A work-item's own slot of local memory may hold its id, and a generic pointer may be private.
    boolean isUnsure =
        space == AddressSpace.GENERIC || (space == AddressSpace.LOCAL && address.has(Term.VARIES));
    return Terms.loaded(
        address, (isUnsure ? Term.UNSURE : 0) | (space == AddressSpace.LOCAL ? Term.BY_GROUP : 0));
  }

  void store(Term address, AddressSpace declared, long bytes, Term value, Expr named, Node place) {
    AddressSpace space = Effect.spaceOf(address, declared);
    if (!isShared(space)
        || (space == AddressSpace.GENERIC && address.object() == null)
        || (space == AddressSpace.GLOBAL && address.has(Term.VARIES) && !machine.synchronises)) {
      return;
    }
    Effect.Kind kind =
        value.has(Term.VARIES) || !value.isKnown() ? Effect.Kind.WRITE : Effect.Kind.UNIFORM_WRITE;
    machine.add(
        uniformAddressesRead.contains(address) ? Effect.Kind.UPDATE : kind,
        nameOf(named),
        space,
        address,
        bytes,
        place);
  }

  /** The first variable that an lvalue or a pointer is written with. */
  static String nameOf(Expr expression) {
    List<String> names = new ArrayList<>(1);
    expression.walkWhile(
        node ->
            names.isEmpty()
                && !(node instanceof Expr.Name name && names.add(name.symbol().name())));
    return names.isEmpty() ? "memory" : names.get(0);
  }
}
