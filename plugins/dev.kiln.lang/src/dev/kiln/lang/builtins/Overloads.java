package dev.kiln.lang.builtins;

import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among overloads as clang does in C. Each argument's conversion gets a rank, and the
 * winner must be no worse than any other candidate for every argument, and better for some.
 */
public final class Overloads {
  /** From best to worst. */
  private enum Rank {
    EXACT,
    ADDS_QUALIFIERS,
    PROMOTION,
    CONVERSION,
    SCALAR_TO_VECTOR,
    ONLY_IN_C,
    INCOMPATIBLE_POINTER,
    VARIADIC
  }

  private Overloads() {}

  /** The best candidates: none if none fits, and several if the call is ambiguous. */
  public static <T> List<T> best(
      List<T> candidates, Function<T, FunctionType> typeOf, List<Argument> arguments) {
    List<T> viable = new ArrayList<>();
    List<List<Rank>> ranks = new ArrayList<>();
    for (T candidate : candidates) {
      List<Rank> ranked = rankAll(typeOf.apply(candidate), arguments);
      if (ranked != null) {
        viable.add(candidate);
        ranks.add(ranked);
      }
    }
    List<T> unbeaten = new ArrayList<>();
    for (int i = 0; i < viable.size(); i++) {
      boolean beaten = false;
      for (int j = 0; j < viable.size() && !beaten; j++) {
        beaten = isBetter(ranks.get(j), ranks.get(i));
      }
      if (!beaten) {
        unbeaten.add(viable.get(i));
      }
    }
    return unbeaten;
  }

  private static boolean isBetter(List<Rank> first, List<Rank> second) {
    // Passing an incompatible pointer outweighs every other difference.
    boolean better = false;
    for (int i = 0; i < first.size(); i++) {
      boolean isBad = first.get(i) == Rank.INCOMPATIBLE_POINTER;
      if (isBad != (second.get(i) == Rank.INCOMPATIBLE_POINTER)) {
        if (isBad) {
          return false;
        }
        better = true;
      }
    }
    if (better) {
      return true;
    }
    for (int i = 0; i < first.size(); i++) {
      int order = first.get(i).compareTo(second.get(i));
      if (order > 0) {
        return false;
      }
      better |= order < 0;
    }
    return better;
  }

  private static @Nullable List<Rank> rankAll(FunctionType function, List<Argument> arguments) {
    List<Type> parameters = function.parameters();
    if (arguments.size() < parameters.size()
        || (arguments.size() > parameters.size() && !function.isVariadic())) {
      return null;
    }
    List<Rank> ranks = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Rank rank =
          i < parameters.size() ? rank(arguments.get(i), parameters.get(i).bare()) : Rank.VARIADIC;
      if (rank == null) {
        return null;
      }
      ranks.add(rank);
    }
    return ranks;
  }

  private static @Nullable Rank rank(Argument argument, Type to) {
    Type from = argument.type().bare();
    if (from instanceof ArrayType array) {
      from = new PointerType(array.element());
    }
    if (Types.same(from, to)) {
      return Rank.EXACT;
    }
    if (to instanceof PointerType pointer) {
      Rank rank = from instanceof PointerType given ? rankPointer(given, pointer) : null;
      boolean betterAsNull = rank == null || rank.compareTo(Rank.CONVERSION) > 0;
      return argument.isNull() && betterAsNull ? Rank.CONVERSION : rank;
    }
    if (to == OpaqueType.SAMPLER) {
      return from.isInteger() ? Rank.CONVERSION : null;
    }
    if (to == OpaqueType.EVENT || to == OpaqueType.QUEUE) {
      return argument.isNull() && from.isInteger() ? Rank.CONVERSION : null;
    }
    ScalarType number = from.arithmetic();
    if (number == null) {
      return to == ScalarType.BOOL && from.isPointer() ? Rank.CONVERSION : null;
    }
    if (to.isVector()) {
      return Rank.SCALAR_TO_VECTOR;
    }
    if (to == number.promoted() || (number == ScalarType.FLOAT && to == ScalarType.DOUBLE)) {
      return Rank.PROMOTION;
    }
    return to.arithmetic() == null ? null : Rank.CONVERSION;
  }

  private static @Nullable Rank rankPointer(PointerType from, PointerType to) {
    Qualifiers given = from.pointee().qualifiers();
    Qualifiers wanted = to.pointee().qualifiers();
    if (!wanted.addressSpace().includes(given.addressSpace())) {
      return null;
    }
    if (!wanted.covers(given)) {
      return Rank.INCOMPATIBLE_POINTER;
    }
    if (Types.same(from.pointee(), to.pointee())) {
      return Rank.ADDS_QUALIFIERS;
    }
    if (to.pointee().isVoid() || Types.compatible(from.pointee(), to.pointee())) {
      return Rank.CONVERSION;
    }
    return from.pointee().isVoid() ? Rank.ONLY_IN_C : Rank.INCOMPATIBLE_POINTER;
  }
}
