package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import org.jspecify.annotations.Nullable;

/**
 * An effect at its place in the function being analysed.
 *
 * @param place the access, the builtin's call, or the call of the function that has the effect
 * @param cause the first condition or jump on the way there that differs between work-items
 * @param callNumber what tells the effects of one call from those of the next; 0 outside calls
 */
record Step(Effect effect, Node place, @Nullable Node cause, int callNumber) {
  /** For messages: where the effect is, if not in this function. */
  String inCallee() {
    return place instanceof Expr.Call call && callNumber > 0
        ? " in '" + call.function().name() + "'"
        : "";
  }

  Finding finding(Check check, String message) {
    boolean isCall = place instanceof Expr.Call || place instanceof Expr.BuiltinCall;
    return check.at(place.first(), isCall ? place.first() : place.last(), message);
  }
}
