package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.parser.ParsedExpression;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An expression that stands in no program, as in a run file. It can be used if it has no errors.
 */
public record LoneExpression(Expr expression, List<Diagnostic> diagnostics) {

  /** Parses and binds the text with these variables in scope. Spans are offsets into the text. */
  public static LoneExpression bind(String text, Map<String, Type> variables, Target target) {
    Dialect dialect = new Dialect(target, false);
    ParsedExpression parsed =
        ParsedExpression.of(
            text, name -> !variables.containsKey(name) && dialect.builtins.type(name) != null);
    if (!parsed.diagnostics().isEmpty()) {
      return new LoneExpression(new Expr.Invalid(0, 0, List.of()), parsed.diagnostics());
    }
    FileScope.Recorder scope = new FileScope().newRecorder();
    variables.forEach(
        (name, type) ->
            scope.put(name, new VariableSymbol(name, VariableSymbol.Kind.PARAMETER, type)));
    Context context = new Context(dialect, parsed.tokens(), scope, false);
    Expr expression = context.expressions.value(parsed.expression());
    PlacedDeclaration placed = new PlacedDeclaration(context.finish(List.of()), parsed.tokens());
    return new LoneExpression(
        expression, SemanticErrors.of(List.of(placed), IntStream.of(0), null));
  }
}
