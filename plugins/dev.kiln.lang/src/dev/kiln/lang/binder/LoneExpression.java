package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.tree.Expr;
import java.util.List;

/**
 * An expression that stands in no program, as in a run file. It can be used if it has no errors.
 */
public record LoneExpression(Expr expression, List<Diagnostic> diagnostics) {}
