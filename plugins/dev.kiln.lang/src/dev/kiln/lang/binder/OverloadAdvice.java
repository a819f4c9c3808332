package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * For a call that no one overload fits: which come nearest, and how to make the arguments agree.
 */
final class OverloadAdvice {
  private final Context context;
  private final List<Expr> arguments;
  private final List<FunctionType> candidates;

  OverloadAdvice(Context context, List<Expr> arguments, List<FunctionType> candidates) {
    this.context = context;
    this.arguments = arguments;
    this.candidates = candidates;
  }

  /** Those with the right number of parameters, the most like the arguments first. */
  List<FunctionType> nearest() {
    return candidates.stream()
        .filter(
            candidate ->
                candidate.parameters().size() == arguments.size()
                    || (candidate.isVariadic() && candidate.parameters().size() < arguments.size()))
        .sorted(Comparator.comparingInt(this::likeness).reversed())
        .toList();
  }

  /** Such as {@code 2 or 3 arguments}. */
  String argumentCounts() {
    List<Integer> counts =
        candidates.stream()
            .map(candidate -> candidate.parameters().size())
            .distinct()
            .sorted()
            .toList();
    StringBuilder text = new StringBuilder();
    counts.subList(0, counts.size() - 1).forEach(count -> text.append(count).append(" or "));
    return text + Wording.count(counts.get(counts.size() - 1), "argument");
  }

  /** Offers to convert the arguments to the parameters of the nearest overload, if all can be. */
  void offerFixes(Report report) {
    List<FunctionType> nearest = nearest();
    if (nearest.isEmpty()) {
      return;
    }
    List<Finding.Edit> edits = new ArrayList<>();
    Set<String> types = new LinkedHashSet<>();
    for (int i = 0; i < nearest.get(0).parameters().size(); i++) {
      Expr argument = arguments.get(i);
      Type parameter = nearest.get(0).parameters().get(i);
      if (!Types.same(argument.type(), parameter)) {
        List<Finding.Edit> conversion =
            ExplicitConversion.edits(context.tokens, argument, parameter);
        if (conversion.isEmpty() || losesFraction(argument.type(), parameter)) {
          return;
        }
        edits.addAll(conversion);
        types.add(parameter.spelling());
      }
    }
    if (!edits.isEmpty()) {
      report.offer(
          "Convert the arguments to " + String.join(" and ", types),
          edits.toArray(new Finding.Edit[0]));
    }
  }

  private static boolean losesFraction(Type from, Type to) {
    ScalarType source = from.component();
    ScalarType target = to.component();
    return source != null && target != null && source.isFloating() && target.isInteger();
  }

  private int likeness(FunctionType candidate) {
    int score = 0;
    for (int i = 0; i < candidate.parameters().size(); i++) {
      Expr argument = arguments.get(i);
      Type given = argument.type().bare();
      Type wanted = candidate.parameters().get(i).bare();
      // A literal is easily rewritten, so the other arguments say what was meant.
      int weight = Constants.valueOf(argument) == null ? 16 : 4;
      if (Types.same(given, wanted)
          || (given instanceof ImageType a
              && wanted instanceof ImageType b
              && a.shape() == b.shape())
          || (given instanceof PointerType p
              && wanted instanceof PointerType q
              && Types.same(p.pointee(), q.pointee()))) {
        score += weight;
      } else if (lengthOf(given) == lengthOf(wanted)) {
        boolean isUsual =
            wanted.component() == ScalarType.FLOAT || wanted.component() == ScalarType.INT;
        score += isUsual ? 3 : 2;
      }
    }
    return score;
  }

  private static int lengthOf(Type type) {
    return type.bare() instanceof VectorType vector ? vector.length() : 1;
  }
}
