package dev.kiln.lang.parser;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.Snippets;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.xtext.ast.AstFactory;
import dev.kiln.lang.xtext.ast.Expression;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.runtime.RecognitionException;

/**
 * An expression that stands in no program, as in a run file. Macros are not expanded.
 *
 * @param expression an ErrorExpression if there are diagnostics
 */
public record ParsedExpression(
    Expression expression, DeclarationTokens tokens, List<Diagnostic> diagnostics) {

  /** Such expressions are parsed on the caller's stack, so they must be small. */
  private static final int MOST_TOKENS = 256;

  /** Parses; the spans are offsets into the text. */
  public static ParsedExpression of(String text, Predicate<String> isType) {
    PlacedTokens tokens =
        Snippets.tokensOf(new SourceFile(Path.of("expression").toAbsolutePath(), text));
    View view = View.of(tokens.unplaced(), false, isType);
    TreeBuilder builder = new TreeBuilder(new ViewStream(view));
    String message = "the expression has more than " + MOST_TOKENS + " tokens";
    int at = 0;
    if (tokens.text(0).isEmpty()) {
      message = "expected an expression";
    } else if (view.size() <= MOST_TOKENS) {
      try {
        Expression expression = (Expression) builder.entryRuleExpression();
        expression.setLastToken(tokens.size() - 1);
        return new ParsedExpression(expression, tokens, List.of());
      } catch (TreeBuilder.Stop | RecognitionException e) {
        int position = builder.stream.furthest();
        at = view.index(position);
        message =
            position < view.size()
                ? SyntaxErrors.unexpected(view, position)
                : "the expression is unfinished";
      }
    }
    Diagnostic error = Diagnostic.of(SyntaxErrors.ID, Severity.ERROR, message, tokens.span(at, at));
    return new ParsedExpression(
        AstFactory.eINSTANCE.createErrorExpression(), tokens, List.of(error));
  }
}
