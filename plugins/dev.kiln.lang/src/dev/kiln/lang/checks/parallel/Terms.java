package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.parallel.Term.Kind;
import dev.kiln.lang.tree.BinaryOperator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes terms, simplified as far as the checks need. */
final class Terms {
  static final Term FALSE = constant(0);
  static final Term TRUE = constant(1);
  static final Term UNSURE = opaque(0, Term.UNSURE, List.of());

  private static final int LARGEST = 120;

  /** A constant this large that divides a global id is likely to be the size of a group. */
  private static final int SMALLEST_GROUP = 16;

  private Terms() {}

  static Term constant(long value) {
    return leaf(Kind.CONSTANT, value, 0, 0);
  }

  /** An id or a size, along one dimension. */
  static Term geometry(Kind kind, long dimension) {
    int traits =
        switch (kind) {
          case LOCAL_ID -> Term.VARIES | Term.FROM_ID;
          case GLOBAL_ID -> Term.VARIES | Term.FROM_ID | Term.BY_GROUP;
          case GROUP_ID -> Term.BY_GROUP;
          default -> 0;
        };
    return leaf(kind, dimension, traits, 0);
  }

  /** The start of a variable or a buffer; its size is 0 if it is not known. */
  static Term object(String name, boolean isLocal, long size) {
    return leaf(isLocal ? Kind.LOCAL_OBJECT : Kind.GLOBAL_OBJECT, size, 0, name.hashCode());
  }

  static Term parameter(int position) {
    return position >= Long.SIZE
        ? UNSURE
        : new Term(
            Kind.PARAMETER, position, null, List.of(), 0, 1L << position, 1, mix(-1, position));
  }

  /** A value that depends on the inputs in a way that is not followed. Equal ways share a tag. */
  static Term opaque(long tag, int traits, List<Term> inputs) {
    Term whole = node(Kind.OPAQUE, tag, null, inputs);
    int all = whole.traits() | traits | (whole.has(Term.FROM_ID) ? Term.UNSURE : 0);
    return withTraits(whole, all);
  }

  /** What an address holds. */
  static Term loaded(Term address, int traits) {
    Term whole = node(Kind.OPAQUE, -1, null, List.of(address));
    int data = address.has(Term.VARIES) ? Term.FROM_DATA : 0;
    return withTraits(whole, (whole.traits() & ~Term.FROM_ID) | data | traits);
  }

  /** The same for the whole group, whatever the inputs are. */
  static Term uniform(long tag) {
    return opaque(tag, Term.BY_GROUP, List.of());
  }

  static Term held(Term constant) {
    return node(Kind.HELD, 0, null, List.of(constant));
  }

  static Term not(Term term) {
    return term.isConstant()
        ? constant(term.isTrue() ? 0 : 1)
        : bounded(node(Kind.NOT, 0, null, List.of(term)));
  }

  static Term or(Term first, Term second) {
    if (first.isConstant() || second.isConstant()) {
      return first.isTrue() || second.isTrue() ? TRUE : first.isConstant() ? second : first;
    }
    return binary(BinaryOperator.OR, first, second, false);
  }

  static Term select(Term condition, Term then, Term otherwise) {
    if (condition.isConstant() || then.equals(otherwise)) {
      return condition.equals(FALSE) ? otherwise : then;
    }
    return bounded(node(Kind.SELECT, 0, null, List.of(condition, then, otherwise)));
  }

  /** As {@link #select}, for values of which only the truth matters. */
  static Term selectTruth(Term condition, Term then, Term otherwise) {
    if (then.isTrue()) {
      return or(condition, otherwise);
    }
    return otherwise.isTrue() ? or(not(condition), then) : select(condition, then, otherwise);
  }

  static Term offset(Term address, Term index, long stride) {
    Term bytes = binary(BinaryOperator.MULTIPLY, index, constant(stride), false);
    return bytes.equals(FALSE) ? address : binary(BinaryOperator.ADD, address, bytes, false);
  }

  static Term binary(BinaryOperator operator, Term left, Term right, boolean isUnsigned) {
    if (left.isConstant() && right.isConstant()) {
      return constant(Sample.apply(operator, left.number(), right.number(), isUnsigned));
    } else if (left.kind() == Kind.GLOBAL_ID) {
      Term ofGroup = ofGroup(operator, left, right);
      if (ofGroup != null) {
        return ofGroup;
      }
    } else if (operator == BinaryOperator.SUBTRACT && left.equals(right) && left.isKnown()) {
      return FALSE;
    } else if (operator == BinaryOperator.AND && (left.equals(FALSE) || right.equals(FALSE))) {
      return FALSE;
    }
    return bounded(node(Kind.BINARY, isUnsigned ? 1 : 0, operator, List.of(left, right)));
  }

  /** The ways to make of a global id something that the whole group shares. */
  private static @Nullable Term ofGroup(BinaryOperator operator, Term id, Term right) {
    long dimension = id.number();
    Term group = geometry(Kind.GROUP_ID, dimension);
    Term size = geometry(Kind.LOCAL_SIZE, dimension);
    if (operator == BinaryOperator.SUBTRACT && right.equals(geometry(Kind.LOCAL_ID, dimension))) {
      return binary(BinaryOperator.MULTIPLY, group, size, false);
    } else if (operator == BinaryOperator.DIVIDE && right.equals(size)) {
      return group;
    }
    long divisor = operator == BinaryOperator.SHIFT_RIGHT ? 1L << right.number() : 0;
    divisor = operator == BinaryOperator.DIVIDE ? right.number() : divisor;
    divisor = operator == BinaryOperator.BIT_AND ? -(int) right.number() : divisor;
    return right.isConstant() && divisor >= SMALLEST_GROUP && Long.bitCount(divisor) == 1
        ? opaque(divisor, Term.UNSURE, List.of(group))
        : null;
  }

  static Term with(Term whole, long slot, Term value) {
    Term term = node(Kind.WITH, slot, null, List.of(whole, value));
    return term.size() > LARGEST ? UNSURE : term;
  }

  static Term part(Term whole, long slot) {
    return switch (whole.kind()) {
      case WITH -> whole.number() == slot ? whole.operand(1) : part(whole.operand(0), slot);
      case SELECT ->
          select(whole.operand(0), part(whole.operand(1), slot), part(whole.operand(2), slot));
      case PARAMETER, PART -> node(Kind.PART, slot, null, List.of(whole));
      default -> opaque(slot, 0, List.of(whole));
    };
  }

  /** A term of a function's summary, as one call sees it. */
  static Term substitute(Term term, List<Term> arguments) {
    if (term.parameters() == 0) {
      return term;
    }
    List<Term> parts = new ArrayList<>();
    term.operands().forEach(operand -> parts.add(substitute(operand, arguments)));
    return switch (term.kind()) {
      case PARAMETER ->
          term.number() < arguments.size() ? arguments.get((int) term.number()) : UNSURE;
      case BINARY ->
          binary(
              Objects.requireNonNull(term.operator()),
              parts.get(0),
              parts.get(1),
              term.number() == 1);
      case NOT -> not(parts.get(0));
      case SELECT -> select(parts.get(0), parts.get(1), parts.get(2));
      case WITH -> with(parts.get(0), term.number(), parts.get(1));
      case PART -> part(parts.get(0), term.number());
      default -> substituteInOpaque(term, arguments);
    };
  }

  private static Term substituteInOpaque(Term term, List<Term> arguments) {
    List<Term> inputs = new ArrayList<>();
    for (int i = 0; i < Math.min(Long.SIZE, arguments.size()); i++) {
      if ((term.parameters() >>> i & 1) != 0) {
        // Which slots of a struct or vector went in is no longer known.
        inputs.add(arguments.get(i).kind() == Kind.WITH ? UNSURE : arguments.get(i));
      }
    }
    return opaque(term.fingerprint(), term.traits(), inputs);
  }

  private static Term bounded(Term term) {
    return term.size() > LARGEST ? opaque(0, Term.UNSURE, List.of(term)) : term;
  }

  private static Term withTraits(Term whole, int traits) {
    return new Term(
        Kind.OPAQUE,
        0,
        null,
        List.of(),
        traits,
        whole.parameters(),
        1,
        mix(whole.fingerprint(), traits));
  }

  private static Term leaf(Kind kind, long number, int traits, long identity) {
    long fingerprint = mix(mix(kind.name().hashCode(), number), identity);
    return new Term(kind, number, null, List.of(), traits, 0, 1, fingerprint);
  }

  private static Term node(
      Kind kind, long number, @Nullable BinaryOperator operator, List<Term> operands) {
    int traits = 0;
    long parameters = 0;
    int size = 1;
    long fingerprint = mix((operator == null ? kind.name() : operator.name()).hashCode(), number);
    for (Term operand : operands) {
      traits |= operand.traits();
      parameters |= operand.parameters();
      size += operand.size();
      fingerprint = mix(fingerprint, operand.fingerprint());
    }
    return new Term(kind, number, operator, operands, traits, parameters, size, fingerprint);
  }

  private static long mix(long hash, long more) {
    long mixed = (hash ^ (hash >>> 31)) * 0x9E3779B97F4A7C15L + more;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }
}
